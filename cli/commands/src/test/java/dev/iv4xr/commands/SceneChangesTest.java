package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs and replays tests on a game with several scenes, menus and loading screens. */
class SceneChangesTest {

    @TempDir
    Path folder;

    @AutoClose
    private final TowerGame game = new TowerGame();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachSceneHasItsOwnHeatmapAndTheRecordingReplays(boolean named) throws IOException {
        game.namesScenes = named;
        CommandRun run = CommandRun.spec(folder, game.sut() + TowerGame.DOWN_AND_UP);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.column("heatmap", "z")).containsExactly("1");
        assertThat(run.column("scene-2-heatmap", "x")).containsExactly("1");
        assertThat(run.artifact(0, "scene-2-map")).content().contains("barrel").doesNotContain("\"down\"");
        assertThat(run.test(0).at("/evidence/0").asText()).contains("walked into door");
        assertThat(CommandRun.of("replay", run.artifact(0, "recording")).exit()).isZero();
    }

    @Test
    void aReplayNoticesAnotherScene() throws IOException {
        CommandRun run = CommandRun.spec(folder, game.sut() + TowerGame.DOWN_AND_UP);
        game.cellarName = "attic";

        assertThat(CommandRun.of("replay", run.artifact(0, "recording")).out())
                .contains("the game has scene = 'attic', and had 'cellar'");
    }

    @Test
    void aTestMayBeginAtATitleScreenAndLoadASave() throws IOException {
        game.beginsAtTitle = true;
        CommandRun run = CommandRun.spec(folder, game.sut() + """
                tests:
                  - name: from the title
                    properties: [always: world.time >= prev.world.time]
                    goal:
                      - assert: world.scene == 'title' && world.phase == 'menu'
                      - act: start
                      - go-to: [4, 0, 1]
                      - act: load
                      - interact: down
                      - assert: world.phase == 'loading'
                      - wait: {until: world.phase == 'playing'}
                      - assert: world.scene == 'cellar'
                  - {name: no body, goal: {assert: agent.position.x < 2}}
                  - {name: no walk, goal: {go-to: [0, 0, 0]}}
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.csv(0, "events").stream()
                        .filter(row -> row.get("kind").equals("scene"))
                        .map(row -> row.get("name") + " " + row.get("detail")))
                .containsExactly("title menu", "hall playing", "cellar loading", "cellar playing");
        assertThat(run.verdict(1)).startsWith("check").contains("has not had a body yet");
        assertThat(run.verdict(2)).startsWith("inconclusive").contains("in a menu");
    }
}
