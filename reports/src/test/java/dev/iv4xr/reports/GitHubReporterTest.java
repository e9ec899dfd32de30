package dev.iv4xr.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.Examples;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the annotations and the step summary of a run on GitHub Actions. */
class GitHubReporterTest {
    @TempDir
    Path folder;

    private ReportedRun run(String yaml, int retries) throws IOException {
        return ReportedRun.spec(folder, yaml, Map.of(), new GitHubJob(folder).variables(), retries);
    }

    @Test
    void aFlakyTestIsAWarning() throws IOException {
        ReportedRun run = run(FakeGame.sut("socket", "exit", "") + "tests: [{name: t, goal: {wait: {cycles: 5}}}]", 1);

        assertThat(GitHubJob.commands(run))
                .singleElement()
                .asString()
                .startsWith("::warning file=")
                .contains("title=flaky%3A", "crash:");
    }

    @Test
    void aLongSummaryIsCutToWhatGitHubTakes() throws IOException {
        String goal = "{fail: '" + "<".repeat(100_000) + "'}";
        ReportedRun run = run(
                Examples.on("closet")
                        + "tests: [{name: a, goal: %s}, {name: b, goal: %1$s}, {name: c, goal: %1$s}]".formatted(goal),
                0);

        assertThat(run.each("status")).containsExactly("failed", "failed", "failed");
        assertThat(new GitHubJob(folder).summary())
                .content()
                .hasSizeLessThan(1 << 20)
                .endsWith("And 1 more, listed in results.json.\n");
    }

    @Test
    void pastTenErrorsANoticeCountsTheRest() throws IOException {
        ReportedRun run = run(Examples.on("closet") + """
                tests: [{name: bad, matrix: {n: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}, goal: {fail: 'no ${n}'}}]
                """, 0);

        assertThat(GitHubJob.commands(run))
                .filteredOn(line -> line.startsWith("::error "))
                .hasSize(10);
        assertThat(GitHubJob.commands(run)).last().asString().startsWith("::notice title=iv4xr::2 more");
    }
}
