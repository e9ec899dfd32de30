package dev.iv4xr.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.FlawedVault;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the pictures that a screenshot oracle writes, and their approval. */
@Needs("python3")
class ScreenshotApprovalTest {
    @TempDir
    Path folder;

    private ReportedRun run(String flaw, String test) throws IOException {
        return ReportedRun.spec(folder, FlawedVault.spec(folder, flaw, "mesh", test));
    }

    @Test
    void aScreenshotFailsUntilItIsApprovedAndWhenItChanges() throws IOException {
        String test =
                "goal: {interact: gem1}\noracles: [{name: looks, screenshot: good.png, when: agent.score > 0, tolerance: %s}]";
        String brighter =
                "png = sys.modules['vault_bridge']._png\nsys.modules['vault_bridge']._png = lambda rows: png([bytes([255]) * len(rows[0])] + rows[1:])";

        ReportedRun first = run("", test.formatted(0));
        assertThat(first.verdict(0)).startsWith("oracle: looks: there is no approved picture yet");
        Files.copy(first.artifact(0, "shot-good"), folder.resolve("good.png"));

        assertThat(run("", test.formatted(0)).verdict(0)).isEqualTo("passed");
        assertThat(run(brighter, test.formatted(0.01)).verdict(0)).isEqualTo("passed");
        ReportedRun changed = run(brighter, test.formatted(0.001));
        assertThat(changed.verdict(0)).startsWith("oracle: looks: 176 of 22528 pixels differ");
        assertThat(changed.artifact(0, "shot-good-diff")).exists();
    }
}
