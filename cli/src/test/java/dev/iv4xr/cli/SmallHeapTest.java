package dev.iv4xr.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.options.ExitCodes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SmallHeapTest {
    @TempDir
    Path folder;

    /** The open field is refused by its size. The one with pillars is smaller, but has a far larger mesh. */
    @ParameterizedTest
    @CsvSource({"1200, f, needs more than the heap", "800, w, is too small"})
    void aLevelThatDoesNotFitIsAnErrorWithAdviceAndTheNextTestRuns(int side, String pillar, String problem)
            throws IOException, InterruptedException {
        String start = "|f:a^agent1," + "f,".repeat(side - 2) + "f\n";
        String rows = ("f," + pillar + ",").repeat(side / 2 - 1) + "f,f\n" + "f,".repeat(side - 1) + "f\n";
        Files.writeString(folder.resolve("large.csv"), start + rows.repeat(side / 2));
        Files.writeString(folder.resolve("small.csv"), "|f:a^agent1,f,f:b^button1\n");
        Files.writeString(folder.resolve("spec.yaml"), """
                sut: {connector: lab-sim}
                tests:
                  - {name: large, sut: {with: {level: large.csv}}, goal: {go-to: [2, 0, 0]}}
                  - {name: small, sut: {with: {level: small.csv}}, goal: {interact: button1}}
                """);
        String classes = System.getProperty("java.class.path");

        Process run = new ProcessBuilder(
                        Jar.JAVA.toString(),
                        "-Xmx56m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        classes,
                        Main.class.getName(),
                        "run",
                        "spec.yaml")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
                .contains(problem, "JAVA_OPTS=-Xmx", "1 passed, 1 error")
                .doesNotContain("\tat ");
        assertThat(run.waitFor()).isEqualTo(ExitCodes.ENVIRONMENT);
        assertThat(folder.resolve("iv4xr-results/report.html")).exists();
    }
}
