package dev.iv4xr.cli.toys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.cli.Main;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.engine.agent.Locomotion;
import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.runner.kind.TestKind;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Adds each toy to the whole product by one line in META-INF/services. */
class ExtensionPointsTest {

    @TempDir
    Path folder;

    @BeforeEach
    void writeSpecs() throws IOException {
        register(Connector.class, BlinkConnector.class);
        Files.writeString(folder.resolve("move.yaml"), """
                sut: {connector: blink}
                tests:
                  - {name: to the flag, goal: [approach: flag, assert: agent.position.x == 40]}
                  - {name: wrong, goal: {assert: agent.position.x == 40}}
                """);
        Files.writeString(
                folder.resolve("kind.yaml"), "sut: {connector: blink}\ntests: [{name: thrice, restarts: {times: 3}}]");
    }

    private <T> void register(Class<T> service, Class<? extends T> toy) throws IOException {
        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve(service.getName()), toy.getName());
    }

    /** In a process of its own, so that no other test sees the toys. */
    private CommandRun iv4xr(String arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder.resolve("classes"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new CommandRun(process.waitFor(), out, "", folder.resolve("iv4xr-results"));
    }

    @Test
    void aWayToMoveServesTheOrdinarySteps() throws Exception {
        assertThat(iv4xr("run move.yaml --name flag").exit()).isEqualTo(ExitCodes.INVALID_INPUT);

        register(Locomotion.class, BlinkLocomotion.class);
        CommandRun run = iv4xr("run move.yaml --name flag");

        assertThat(run.verdicts()).containsExactly("passed");
        assertThat(run.csv(0, "trace")).extracting(row -> row.get("x")).containsExactly("0", "40");
    }

    @Test
    void aKindOfTestIsReadPlayedReportedAndInTheSchema() throws Exception {
        assertThat(iv4xr("run kind.yaml").out()).contains("unknown key 'restarts'");

        register(TestKind.class, RestartsKind.class);
        CommandRun run = iv4xr("run kind.yaml");

        assertThat(run.verdicts()).containsExactly("passed");
        assertThat(run.artifact(0, "log")).hasContent("world 1\nworld 2\nworld 3");
        assertThat(iv4xr("schema").out()).contains("How many worlds to open.");
    }

    @Test
    void aReporterWritesTheSameForARunAndForTheMergeOfItsShards() throws Exception {
        register(Locomotion.class, BlinkLocomotion.class);
        register(Reporter.class, StatusListReporter.class);

        iv4xr("run move.yaml --out whole");
        iv4xr("run move.yaml --shard 1/2 --out first");
        iv4xr("run move.yaml --shard 2/2 --out second");
        iv4xr("merge first second --out merged");

        assertThat(List.of("whole", "merged"))
                .allSatisfy(out -> assertThat(folder.resolve(out + "/statuses.txt"))
                        .hasContent("passed to the flag\nfailed wrong"));
    }
}
