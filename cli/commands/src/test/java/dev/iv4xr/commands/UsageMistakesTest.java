package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A wrong command line or an invalid spec exits with 2, and nothing runs. */
class UsageMistakesTest {
    @TempDir
    Path folder;

    @Test
    void badUsageAndNothingToRunExitTwo() {
        for (CommandRun run : List.of(
                CommandRun.of(),
                CommandRun.of("rnu"),
                CommandRun.of("run"),
                CommandRun.of("run", folder),
                CommandRun.of("list", folder.resolve("none.yaml")),
                CommandRun.of("run", CommandRun.EXAMPLES.resolve("01-closet.yaml"), "--seed", "x"),
                CommandRun.of("list", CommandRun.EXAMPLES.resolve("01-closet.yaml"), "--name", "no such test"),
                CommandRun.of("list", CommandRun.EXAMPLES.resolve("01-closet.yaml"), "--tag", "a &"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).startsWith("iv4xr: ").doesNotContain("Exception");
        }
    }

    /** The language's own tests pin every message. These cases show that the command prints them unchanged. */
    @ParameterizedTest
    @ValueSource(strings = {"tab", "steps", "levels", "include-idle"})
    void anInvalidSpecIsReportedAndNothingRuns(String name) throws IOException {
        PinnedMistakes.assertRefusedAsPinned(
                Path.of("../../specs/src/test/resources/mistakes", name + ".yaml")
                        .toRealPath(),
                folder.resolve("out"));
    }

    @Test
    void aFolderWithOnlyFilesToIncludeHasNothingToRun() throws IOException {
        Files.writeString(folder.resolve("base.yml"), "goals: {press: {interact: button1}}");

        assertThat(CommandRun.of("run", folder).exit()).isEqualTo(2);
    }
}
