package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The Godot 4 add-on, injected by the connector and installed as an AutoLoad. */
@Needs("godot")
class Godot4Test {
    private static final Path BRIDGE = CommandRun.ROOT.resolve("connectors/bridges/godot");
    private static final Path INJECT = BRIDGE.resolve("godot4/addons/iv4xr/inject.gd");
    private static final Path GAMES = CommandRun.ROOT.resolve("cli/src/test/resources/godot4");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"orchard.yaml", "courtyard.yaml"})
    void theSamplePasses(String spec) throws IOException {
        CommandRun run = CommandRun.of("run", BRIDGE.resolve(spec), "--out", folder);

        assertThat(run.verdicts()).as(run.out()).hasSize(3).containsOnly("passed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "worthless_coin | coins | check: .*Ada has 3 coins.*",
                "script_error   | coins | crash: .*SCRIPT ERROR.*script_error/coin.gd:9.*",
                "leaky_pause    | pause | check: .*agent.position.x == 80.*"
            })
    void theSampleSpecCatchesEachPlantedBug(String bug, String tag, String verdict) throws IOException {
        CommandRun run = CommandRun.of(
                "run",
                BRIDGE.resolve("orchard.yaml"),
                "--out",
                folder,
                "-p",
                "scene=bugs/" + bug + ".tscn",
                "--tag",
                tag);

        assertThat(run.verdict(0)).matches(verdict);
    }

    @Test
    void inputWidgetsLevelsAndSpawnsAreReportedAsAPlayerSeesThem() throws IOException {
        CommandRun run = CommandRun.of("run", GAMES.resolve("corners/corners.yaml"), "--out", folder);

        assertThat(run.verdicts()).as(run.out()).hasSize(6).containsOnly("passed");
    }

    @Test
    void aSeedRepeatsAGameThatCallsRandomize() throws IOException {
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: godot, with: {project: '%s', scene: meadow.tscn}}
                trace: {draw: "world.Session.draws == [] ? 0 : world.Session.draws[0]"}
                tests:
                  - {name: first, seed: 7, goal: [wait: {cycles: 9}]}
                  - {name: again, seed: 7, goal: [wait: {cycles: 9}]}
                  - {name: other, seed: 8, goal: [wait: {cycles: 9}]}
                """.formatted(GAMES.resolve("corners")));

        assertThat(run.artifact(1, "trace")).hasSameTextualContentAs(run.artifact(0, "trace"));
        assertThat(run.artifact(2, "trace")).content().isNotEqualTo(Files.readString(run.artifact(0, "trace")));
    }

    @Test
    void anOptionThatCanMatchNothingIsAnError() throws IOException {
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: godot, with: {project: '%s', hazard: [Spikes, Spkes]}}
                tests: [{name: boots, goal: [wait: {cycles: 1}]}]
                """.formatted(BRIDGE.resolve("godot4/orchard")));

        assertThat(run.verdict(0)).matches("environment: .*hazard: the project has no .* 'Spkes'.*");
    }

    @Test
    void aGameScriptWorksWithoutTheAddOnInTheProject() throws IOException {
        courtyardWithScript();

        CommandRun run = CommandRun.spec(folder, """
                sut:
                  connector: socket
                  launch:
                    command: [godot, --headless, --path, game, --fixed-fps, "60", --script, '%s']
                    env: {XDG_DATA_HOME: '%s'}
                tests: [{name: refined, goal: [assert: agent.refined && agent.health == 100]}]
                """.formatted(INJECT, folder));

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--mesh", "--cells"})
    void theAutoLoadWalksAndUsesByGroups(String layout) throws IOException, InterruptedException {
        install(courtyardWithScript());

        CommandRun run = CommandRun.spec(folder, """
                sut:
                  connector: socket
                  launch:
                    command: [godot, --headless, --path, game, --fixed-fps, "60", %s]
                    env: {XDG_DATA_HOME: '%s'}
                tests:
                  - name: walks
                    goal: [interact: Coin1, assert: agent.health == 50, approach: Coin3, assert: "!seen('Coin2')"]
                  - name: is walled in
                    goal: [must-fail: {do: {go-to: [14, 0, 0]}, may-be-unseen: true}]
                """.formatted(layout, folder));

        assertThat(run.verdicts()).as(run.out()).containsExactly("passed", "passed");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theAddOnConforms(boolean injected) throws IOException, InterruptedException {
        Path game = courtyardWithScript();
        ProcessBuilder engine = godot(game, "--fixed-fps", "60");
        if (injected) {
            engine.command().addAll(List.of("--script", INJECT.toString()));
        } else {
            install(game);
        }
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        engine.environment().put("IV4XR_PORT", String.valueOf(port));
        Process process = engine.start();
        try {
            assertThat(process.inputReader().lines().anyMatch(line -> line.contains("iv4xr: listening")))
                    .isTrue();

            assertThat(CommandRun.of("conform", "127.0.0.1:" + port).out())
                    .contains("The bridge conforms", " 0 to look at");
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void theAutoLoadIsInertOutsideATest() throws IOException, InterruptedException {
        Path game = courtyardWithScript();
        install(game);
        Path log = folder.resolve("log");
        Process process = godot(game, "--quit").redirectOutput(log.toFile()).start();
        try {
            assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(log).content().contains("Godot Engine").doesNotContain("iv4xr", "ERROR");
        } finally {
            process.destroyForcibly();
        }
    }

    private ProcessBuilder godot(Path game, String... flags) {
        ProcessBuilder engine = new ProcessBuilder("godot", "--headless", "--path", game.toString());
        engine.command().addAll(List.of(flags));
        engine.environment().put("XDG_DATA_HOME", folder.toString());
        return engine.redirectErrorStream(true);
    }

    private Path courtyardWithScript() throws IOException {
        Path game = folder.resolve("game");
        FileUtils.copyDirectory(BRIDGE.resolve("godot4/courtyard").toFile(), game.toFile());
        Files.copy(GAMES.resolve("iv4xr_game.gd"), game.resolve("iv4xr_game.gd"));
        return game;
    }

    private static void install(Path game) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(BRIDGE.resolve("godot4/install").toString(), game.toString())
                        .start()
                        .waitFor())
                .isZero();
        Files.writeString(
                game.resolve("project.godot"),
                "[autoload]\nIv4xr=\"*res://addons/iv4xr/bridge.gd\"\n",
                StandardOpenOption.APPEND);
    }
}
