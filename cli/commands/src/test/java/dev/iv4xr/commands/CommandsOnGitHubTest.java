package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.reports.GitHubJob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests what run, merge and list print on GitHub Actions, where some lines of output are commands. */
class CommandsOnGitHubTest {
    @TempDir
    Path folder;

    private CommandRun onGitHub(Object... args) {
        return CommandRun.within(new GitHubJob(folder).variables(), "", args);
    }

    private CommandRun run(String yaml, Object... flags) throws IOException {
        Path spec = Files.writeString(folder.resolve("a,b.yaml"), yaml);
        return onGitHub(Stream.concat(Stream.of("run", spec, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    private Path summary() {
        return new GitHubJob(folder).summary();
    }

    @Test
    void aFailureIsOneAnnotationAndItsTextStaysText() throws IOException {
        Files.writeString(summary(), "earlier\n");
        CommandRun run = run(CommandRun.on("closet") + """
                tests:
                  - {name: good, goal: {wait: {until: true}}}
                  - name: "##[error]x, 100%0A </code>\\n\\n[a](b)"
                    goal:
                      fail:
                        ::add-mask::</pre> & <img>
                """, "--shard", "1/1");

        assertThat(GitHubJob.commands(run))
                .singleElement()
                .asString()
                .startsWith(
                        "::error file=a%2Cb.yaml,line=6,title=failed%3A a%2Cb.yaml%3A%3A##[error]x%2C 100%250A </code>\\n\\n[a](b)::")
                .contains("::add-mask::</pre> & <img>%0A", "%0A  rerun: iv4xr run");
        List<String> lines = Files.readAllLines(summary());
        assertThat(lines).startsWith("earlier").anyMatch(line -> line.contains("2 tests: 1 passed, 1 failed"));
        assertThat(lines)
                .filteredOn(line -> line.contains("[a](b)"))
                .singleElement()
                .asString()
                .matches(
                        "<details open><summary><b>failed</b> <code>[^<>]*</code></summary><pre>[^<>]*</pre></details>")
                .contains("&lt;/pre&gt; &amp; &lt;img&gt;");

        Files.delete(summary());
        assertThat(GitHubJob.commands(onGitHub("merge", run.results(), "--out", folder.resolve("all"))))
                .isEmpty();
        assertThat(summary()).content().contains("\n2 tests: 1 passed, 1 failed", "<b>failed</b>");
    }

    @Test
    void aMistakeIsAnAnnotationAndItsExcerptIsNoCommand() throws IOException {
        CommandRun run = run(CommandRun.on("closet") + "tests:\n  - name: t\n    goal:\n      ::stop-commands::x\n");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(GitHubJob.commands(run))
                .singleElement()
                .asString()
                .startsWith("::error file=a%2Cb.yaml,line=5,title=iv4xr::unknown goal");
        assertThat(run.err()).contains(":\\u003Astop-commands::x");
    }

    @Test
    void aRefusedMergeIsAnAnnotation() throws IOException {
        CommandRun shard =
                run(CommandRun.on("closet") + "tests: [{name: t, goal: {wait: {until: true}}}]", "--shard", "2/2");

        assertThat(GitHubJob.commands(onGitHub("merge", shard.results(), "--out", folder.resolve("all"))))
                .containsExactly("::error title=iv4xr::shard 1/2 is missing");
    }

    @Test
    void whatAnotherProgramReadsStaysAsItIs() throws IOException {
        Path spec = Files.writeString(
                folder.resolve("a.yaml"),
                CommandRun.on("closet") + "tests: [{name: '##[x]', goal: {wait: {until: true}}}]");

        assertThat(onGitHub("list", spec).out()).endsWith("a.yaml::##[x]\n");
    }

    @Test
    void aComparisonIssuesNoCommandAndKeepsItsTextInJson() throws IOException {
        String spec = CommandRun.on("closet") + "tests: [{name: '##[x]', goal: {assert: %s}}]";
        Path before = Files.move(run(spec.formatted("agent.alive")).results(), folder.resolve("before"));
        Path after = run(spec.formatted("agent.health < 0")).results();

        assertThat(onGitHub("compare", before, after, "--markdown").out()).contains("::##\\u005Bx]");
        CommandRun json = onGitHub("compare", before, after, "--json");
        assertThat(new ObjectMapper().readTree(json.out()).toString()).contains("::##[x]");
        assertThat(GitHubJob.commands(json)).isEmpty();
        assertThat(onGitHub("compare", before, after).out()).contains("::##\\u005Bx]");
    }
}
