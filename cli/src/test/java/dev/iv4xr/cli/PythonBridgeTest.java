package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(value = "dev.iv4xr.runner.Vault#canRun", disabledReason = "there is no Python 3.9 or later")
class PythonBridgeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "graph", "cells"})
    void theSamplePassesAndRepeatsExactly(String navigation) throws IOException {
        Path spec = Vault.FOLDER.resolve("vault.yaml");
        CommandRun first =
                CommandRun.of("run", spec, "-p", "navigation=" + navigation, "--out", folder.resolve("first"));
        CommandRun second = CommandRun.of(
                "run", spec, "-p", "navigation=" + navigation, "--out", folder.resolve("second"), "--jobs", 2);

        assertThat(first.exit()).as(first.out()).isZero();
        assertThat(first.artifact(0, "trace")).hasSameBinaryContentAs(second.artifact(0, "trace"));
        assertThat(first.artifact(0, "log")).content().contains("Vault is listening", "opened door-a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "graph", "cells"})
    void inAnyMazeAnAgentGetsExactlyTheGemsThatCanBeReached(String navigation) throws IOException {
        StringBuilder spec = new StringBuilder(Vault.sut("--navigation, " + navigation) + "tests:\n");
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            char[][] map = new char[10][10];
            for (char[] row : map) {
                for (int x = 0; x < row.length; x++) {
                    row[x] = "###......*".charAt(random.nextInt(10));
                }
            }
            map[5][5] = '@';
            map[5][6] = '*';
            String text = Stream.of(map).map(String::new).collect(Collectors.joining("\\n"));
            long left = text.chars().filter(sign -> sign == '*').count() - flood(map, 5, 5);
            spec.append("""
                    - name: maze %d
                      sut: {with: {map: "%s"}}
                      goal:
                        - explore
                        - for-each: {in: entities, do: {first-of: [interact: {expr: it.id}, succeed]}}
                        - assert: world.gemsLeft == %d
                    """.formatted(seed, text, left));
        }
        CommandRun run = CommandRun.spec(folder, spec.toString());

        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    private static int flood(char[][] map, int x, int z) {
        if (x < 0 || z < 0 || z >= map.length || x >= map[z].length || map[z][x] == '#') {
            return 0;
        }
        int gems = map[z][x] == '*' ? 1 : 0;
        map[z][x] = '#';
        return gems + flood(map, x + 1, z) + flood(map, x - 1, z) + flood(map, x, z + 1) + flood(map, x, z - 1);
    }

    @Test
    void inRealTimeAnyOfSeveralAgentsPlays() throws IOException {
        CommandRun run = CommandRun.spec(folder, Vault.sut("--real-time") + """
                  with: {map: "@..*..&"}
                tests:
                  - {name: t, agent: friend, goal: [interact: gem1, assert: agent.score > 0 && agent.position.x > 3]}
                  - {name: unnamed, goal: succeed}
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).contains("several agents", "hero, friend");
    }

    @Test
    void aFailedTestHasAScreenshotAndARefusedActionFails() throws IOException {
        CommandRun run = CommandRun.spec(
                folder, Vault.sut("") + "tests: [{name: t, goal: {act: {name: teleport, with: {to: [0, 0, 0]}}}}]");

        assertThat(run.verdict(0)).startsWith("goal: ").contains("there is no floor there");
        assertThat(ImageIO.read(run.artifact(0, "screenshot").toFile()).getWidth())
                .isEqualTo(176);
    }

    @Test
    void mistakesAboutTheGameAreShownAtTheirLines() throws IOException {
        CommandRun run = CommandRun.spec(folder, Vault.sut("") + """
                tests:
                  - {name: action, goal: {act: telport}}
                  - {name: option, sut: {with: {mapp: "@"}}, goal: succeed}
                  - {name: map, sut: {with: {map: "@?"}}, goal: succeed}
                """);

        assertThat(run.verdict(0)).contains("did you mean 'teleport'?");
        assertThat(run.verdict(1)).contains("did you mean 'map'?");
        assertThat(run.verdict(2))
                .contains("answered 'reset' with an error: ValueError: the map has an unknown sign '?'");
        assertThat(run.out()).contains("spec.yaml:5:", "spec.yaml:6:", "in _place");
        assertThat(run.exit()).isEqualTo(3);
    }

    @Test
    void testsCanShareTheWorldOfAGameThatIsRunning() throws IOException {
        try (Vault game = Vault.start("")) {
            CommandRun run = CommandRun.spec(folder, """
                    sut: {connector: socket, address: '%s', fresh: false}
                    tests:
                      - {name: take, goal: {interact: gem1}}
                      - {name: keep, goal: {assert: world.gemsLeft == 1}}
                    """.formatted(game.address()), "--jobs", 2);

            assertThat(run.exit()).as(run.out()).isZero();
            assertThat(game.process().isAlive()).isTrue();
        }
    }

    @Test
    void anAgentStepsBackToUseWhatItCannotSeeUnderfoot() throws IOException {
        String blind =
                "sees = vault.Vault.sees; vault.Vault.sees = lambda v, hero, cell: hero.cell != cell and sees(v, hero, cell)";
        try (Vault game = Vault.start(blind)) {
            CommandRun run = CommandRun.spec(folder, """
                    sut: {connector: socket, address: '%s', with: {map: "@..*.."}}
                    tests: [{name: t, goal: [go-to: {position: [3, 0, 0], within: 0.1}, assert: "!visible('gem1')", interact: gem1]}]
                    """.formatted(game.address()));

            assertThat(run.verdict(0)).isEqualTo("passed");
        }
    }

    @Test
    void aRealTimeStepEndsWhenTheClockJumpsBackOrStandsInAMenu() throws IOException {
        Files.writeString(folder.resolve("game.py"), """
                import sys
                sys.path.append('%s')
                from iv4xr_bridge import *
                class Saves(Game):
                    now, last = 1e6, ''
                    def hello(self):
                        actions = [{'name': 'load'}, {'name': 'leave'}]
                        return {'game': 'saves', 'capabilities': [], 'step': 0.02, 'actions': actions}
                    def describe(self): return {'agents': ['me']}
                    def time(self): return self.now
                    def view(self, agent):
                        return None if self.last == 'leave' else {'position': [0, 0, 0], 'entities': []}
                    def report_scene(self): return 'title' if self.last == 'leave' else 'level'
                    def report_phase(self): return 'menu' if self.last == 'leave' else None
                    def act(self, agent, name, arguments):
                        self.last = name
                        return DONE
                game = Saves()
                bridge = Bridge(game)
                while True:
                    bridge.poll(0.01)
                    if game.last == 'load':
                        game.now, game.last = 0, ''
                    elif game.last != 'leave':
                        game.now += 0.01
                """.formatted(Vault.FOLDER));

        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: socket, launch: {command: [python3, -B, game.py]}}
                tests:
                  - name: t
                    goal:
                      - act: load
                      - assert: world.scene == 'level' && world.phase == 'playing'
                      - act: leave
                      - wait: {cycles: 3}
                      - assert: world.scene == 'title' && world.phase == 'menu'
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
