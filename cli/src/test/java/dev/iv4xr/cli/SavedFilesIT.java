package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SavedFilesIT {
    private static final String SPEC = """
            sut: {connector: lab-sim, with: {level: Räume und Türen/ebene.csv}}
            x-press: &press {goal: [interact: Knopf ü, assert: world.time > 0.01]}
            tests:
              - {name: drückt, <<: *press} # a comment
            """;

    @TempDir
    Path folder;

    /** The shell creates the files, since this JVM's locale may be unable to encode their names. */
    @ParameterizedTest
    @CsvSource({"UTF-8,C,false", "UTF-8,C,true", "UTF-16LE,POSIX,true", "UTF-16BE,tr_TR.UTF-8,true"})
    void aSpecAsWindowsSavesItRunsLikeACleanOneInAnyLocale(String charset, String locale, boolean marked)
            throws Exception {
        String text = marked ? "\uFEFF---\r\n" + SPEC.replace("\n", "\r\n") + "---\r\n" : SPEC;
        Files.write(folder.resolve("spec.YML"), text.getBytes(charset));
        Files.writeString(folder.resolve("ebene.csv"), "f,f:a^me,f,f,f:b^Knopf ü");
        Files.writeString(
                folder.resolve("go.sh"),
                "mkdir 'Räume und Türen' && mv ebene.csv Räume*/ && \"$@\"; code=$?; rm -r Räume*; exit $code");
        ProcessBuilder builder = new ProcessBuilder(
                        "sh", "go.sh", Jar.launcher(folder).toString(), "run", ".")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("LC_ALL", locale);
        builder.environment().put("JAVA_OPTS", "-Duser.language=tr -Duser.country=TR");

        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("PASS  spec.YML::drückt (");
        assertThat(process.waitFor()).isZero();
    }

    static Stream<List<String>> pastALimit() {
        String sut = CommandRun.on("closet");
        String uses = IntStream.range(1, 40)
                .mapToObj(i -> "  g" + i + ": [use: g" + (i - 1) + ", use: g" + (i - 1) + "]\n")
                .collect(Collectors.joining());
        String ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
        String params = IntStream.range(1, 14)
                .mapToObj(i -> "  p" + i + ": [" + ("'${p" + (i - 1) + "}',").repeat(9) + "]\n")
                .collect(Collectors.joining());
        return Stream.of(
                List.of(
                        sut + "params:\n  p0: [x]\n" + params + "tests: [{name: t, goal: succeed}]",
                        "one million nodes"),
                List.of("x-a:\n" + "- a\n".repeat(2_000_000), "one million nodes"),
                List.of("x-a: " + "a".repeat(8_000_000), "one million characters"),
                List.of("x-a: [\n" + "[],[],[],[],[],[],[],[],[],[],\n".repeat(250_000) + "]", "one million nodes"),
                List.of(
                        sut + "goals:\n  g0: succeed\n" + uses + "tests: [{name: t, goal: {use: g39}}]",
                        "one million nodes"),
                List.of(
                        sut
                                + "tests: [{name: t, goal: succeed, matrix: {a: X, b: X, c: X, d: X, e: X, f: X}}]"
                                        .replace("X", ten),
                        "100,000 tests"));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("pastALimit")
    void inputPastALimitIsRefusedInASmallHeap(List<String> textAndLimit) throws Exception {
        Files.writeString(folder.resolve("spec.yaml"), textAndLimit.get(0));
        try (Jar jar = Jar.start(folder, List.of("-Xmx256m"), "validate", "spec.yaml")) {
            CommandRun run = jar.finish();

            assertThat(run.out()).contains("limit of " + textAndLimit.get(1));
            assertThat(run.exit()).isEqualTo(2);
        }
    }
}
