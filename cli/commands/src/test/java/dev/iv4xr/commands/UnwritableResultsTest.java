package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnwritableResultsTest {
    private static final String SPEC = CommandRun.on("closet") + "tests: [{name: t, goal: {interact: button1}}]";

    @TempDir
    Path folder;

    /** Each file is first written under a temporary name. The test links that name to a device that is always full. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                ".junit.xml.part",
                "tests/t/.trace.csv.part",
                "tests/t/.heatmap.png.part",
                "tests/t/.recording.jsonl.part"
            })
    @Needs("/dev/full")
    void aFullDiskExitsWithItsCause(String draft) throws IOException {
        Path link = folder.resolve("out").resolve(draft);
        Files.createDirectories(link.getParent());
        Files.createSymbolicLink(link, Path.of("/dev/full"));

        CommandRun run = CommandRun.spec(folder, SPEC);

        assertThat(run.err()).startsWith("iv4xr: cannot write results: ").contains("No space left on device");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void aReadOnlyFolderExitsWithItsCause() throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        assumeTrue(out.toFile().setWritable(false) && !Files.isWritable(out), "root may write anywhere");

        CommandRun run = CommandRun.spec(folder, SPEC);

        assertThat(run.err()).contains("cannot write results", "permission denied");
        assertThat(run.exit()).isEqualTo(3);
    }
}
