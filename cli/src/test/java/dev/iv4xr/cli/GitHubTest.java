package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHubTest {
    @TempDir
    Path folder;

    private CommandRun onGitHub(Object... args) {
        return CommandRun.within(
                Map.of(
                        "GITHUB_ACTIONS",
                        "true",
                        "GITHUB_WORKSPACE",
                        folder.toString(),
                        "GITHUB_STEP_SUMMARY",
                        summary().toString()),
                "",
                args);
    }

    private CommandRun run(String yaml, Object... flags) throws IOException {
        Path spec = Files.writeString(folder.resolve("a,b.yaml"), yaml);
        return onGitHub(Stream.concat(Stream.of("run", spec, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    private Path summary() {
        return folder.resolve("summary.md");
    }

    /** The lines that GitHub's runner would obey. */
    private static List<String> commands(CommandRun run) {
        return (run.out() + run.err())
                .lines()
                .filter(line -> line.strip().startsWith("::") || line.contains("##["))
                .toList();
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

        assertThat(commands(run))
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
        assertThat(commands(onGitHub("merge", run.results(), "--out", folder.resolve("all"))))
                .isEmpty();
        assertThat(summary()).content().contains("\n2 tests: 1 passed, 1 failed", "<b>failed</b>");
    }

    @Test
    void aMistakeIsAnAnnotationAndItsExcerptIsNoCommand() throws IOException {
        CommandRun run = run(CommandRun.on("closet") + "tests:\n  - name: t\n    goal:\n      ::stop-commands::x\n");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(commands(run))
                .singleElement()
                .asString()
                .startsWith("::error file=a%2Cb.yaml,line=5,title=iv4xr::unknown goal");
        assertThat(run.err()).contains(":\\u003Astop-commands::x");
    }

    @Test
    void aRefusedMergeIsAnAnnotation() throws IOException {
        CommandRun shard =
                run(CommandRun.on("closet") + "tests: [{name: t, goal: {wait: {until: true}}}]", "--shard", "2/2");

        assertThat(commands(onGitHub("merge", shard.results(), "--out", folder.resolve("all"))))
                .containsExactly("::error title=iv4xr::shard 1/2 is missing");
    }

    @Test
    void aFlakyTestIsAWarning() throws IOException {
        CommandRun run = run(
                FakeGame.sut("socket", "exit", "") + "tests: [{name: t, goal: {wait: {cycles: 5}}}]", "--retries", 1);

        assertThat(commands(run))
                .singleElement()
                .asString()
                .startsWith("::warning file=")
                .contains("title=flaky%3A", "crash:");
    }

    @Test
    void aLongSummaryIsCutToWhatGitHubTakes() throws IOException {
        CommandRun run = run(
                CommandRun.on("closet") + "tests: [{name: t, goal: {fail: '" + "<".repeat(100_000) + "'}}]",
                "--repeat",
                3);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(summary()).content().hasSizeLessThan(1 << 20).endsWith("And 1 more, listed in results.json.\n");
    }

    @Test
    void whatAnotherProgramReadsStaysAsItIs() throws IOException {
        Path spec = Files.writeString(
                folder.resolve("a.yaml"),
                CommandRun.on("closet") + "tests: [{name: '##[x]', goal: {wait: {until: true}}}]");

        assertThat(onGitHub("list", spec).out()).endsWith("a.yaml::##[x]\n");
    }

    @Test
    void pastTenErrorsANoticeCountsTheRest() throws IOException {
        CommandRun run = run(CommandRun.on("closet") + """
                tests: [{name: bad, matrix: {n: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}, goal: {fail: 'no ${n}'}}]
                """);

        assertThat(commands(run))
                .filteredOn(line -> line.startsWith("::error "))
                .hasSize(10);
        assertThat(commands(run)).last().asString().startsWith("::notice title=iv4xr::2 more");
    }
}
