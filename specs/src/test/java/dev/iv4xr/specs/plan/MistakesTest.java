package dev.iv4xr.specs.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.specs.diagnostic.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins the error messages about invalid specs. Each .yaml fixture has its messages in the .txt file beside it. */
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

    /** The errors and warnings about an invalid spec, followed by the count that the command prints after them. */
    private static String report(Path spec) {
        SpecPlan plan = CorePlanner.plan(spec);
        long errors = plan.diagnostics().stream().filter(Diagnostic::fatal).count();
        assertThat(errors).isPositive();
        String text =
                plan.diagnostics().stream().map(each -> each.render() + "\n").collect(Collectors.joining());
        return text.replace(spec.toAbsolutePath().getParent() + "/", "").replace(spec.getParent() + "/", "")
                + (errors > 1 ? "iv4xr: " + errors + " mistakes\n" : "");
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void theTextIsPinned(String name) throws IOException {
        assertThat(report(FIXTURES.resolve(name + ".yaml"))).isEqualTo(expected(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aCopySavedOnWindowsGivesTheSameText(String charset) throws IOException {
        Files.copy(FIXTURES.resolve("room.csv"), folder.resolve("room.csv"));
        Path copy = Files.write(
                folder.resolve("steps.yaml"),
                ("\uFEFF" + Files.readString(FIXTURES.resolve("steps.yaml")).replace("\n", "\r\n")).getBytes(charset));
        assertThat(report(copy)).isEqualTo(expected("steps"));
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
        assertThat(report(Files.writeString(folder.resolve("spec.yaml"), textAndLimit.get(0))))
                .contains(textAndLimit.get(1));
    }
}
