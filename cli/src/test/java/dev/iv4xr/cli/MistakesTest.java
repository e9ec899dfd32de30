package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
    private static final Path FIXTURES = Path.of("src/test/resources/mistakes");

    @TempDir
    Path folder;

    static Stream<String> fixtures() {
        return Stream.of(FIXTURES.toFile().list())
                .filter(name -> name.endsWith(".yaml"))
                .map(name -> name.replace(".yaml", ""))
                .sorted();
    }

    private static String expected(String name) throws IOException {
        return Files.readString(FIXTURES.resolve(name + ".txt"));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void theTextIsPinnedAndNothingRuns(String name) throws IOException {
        CommandRun run = CommandRun.of("run", FIXTURES.resolve(name + ".yaml"), "--out", folder.resolve("out"));
        assertThat(run.err().replace(FIXTURES.toAbsolutePath() + "/", "").replace(FIXTURES + "/", ""))
                .isEqualTo(expected(name));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.results()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aCopySavedOnWindowsGivesTheSameText(String charset) throws IOException {
        Files.copy(FIXTURES.resolve("room.csv"), folder.resolve("room.csv"));
        Path copy = Files.write(
                folder.resolve("steps.yaml"),
                ("\uFEFF" + Files.readString(FIXTURES.resolve("steps.yaml")).replace("\n", "\r\n")).getBytes(charset));
        assertThat(CommandRun.of("validate", copy).err().replace(folder + "/", ""))
                .isEqualTo(expected("steps"));
    }

    static Stream<List<String>> pastALimit() {
        String bomb = IntStream.range(1, 12)
                .mapToObj(i -> "x-" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ",").repeat(9) + "]\n")
                .collect(Collectors.joining());
        return Stream.of(
                List.of("x-0: &a0 [a]\n" + bomb, "one million nodes"),
                List.of("a: " + "[".repeat(5000), "limit of 100"),
                List.of("#".repeat(9 << 20), "limit of 8 MB"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("pastALimit")
    void inputPastALimitIsRefusedByName(List<String> textAndLimit) throws IOException {
        CommandRun run = CommandRun.spec(folder, textAndLimit.get(0));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(textAndLimit.get(1));
    }

    @Test
    void badUsageAndNothingToRunExitTwo() {
        for (CommandRun run : List.of(
                CommandRun.of(),
                CommandRun.of("rnu"),
                CommandRun.of("run"),
                CommandRun.of("run", folder),
                CommandRun.of("list", folder.resolve("none.yaml")),
                CommandRun.of("run", CommandRun.EXAMPLES, "--seed", "x"),
                CommandRun.of("list", CommandRun.EXAMPLES, "--name", "no such test"),
                CommandRun.of("list", CommandRun.EXAMPLES, "--tag", "a &"))) {
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).startsWith("iv4xr: ").doesNotContain("Exception");
        }
    }
}
