package dev.iv4xr.specs.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests which files the planner finds in a folder. */
class SpecSearchTest {
    @TempDir
    Path folder;

    @Test
    void aSearchOfAFolderDoesNotEnterHiddenOnes() throws IOException {
        Files.writeString(
                folder.resolve("spec.yaml"),
                "sut: {connector: lab-sim, with: {level: '"
                        + Path.of("examples/levels/closet.csv").toAbsolutePath() + "'}}\n"
                        + "tests: [{name: t, goal: {wait: {until: true}}}]");
        Files.createSymbolicLink(Files.createDirectory(folder.resolve(".cache")).resolve("loop"), folder);

        SpecPlan plan = CorePlanner.plan(folder);
        assertThat(plan.diagnostics()).isEmpty();
        assertThat(plan.tests()).map(TestCase::id).containsExactly("spec.yaml::t");
    }
}
