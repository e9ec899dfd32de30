package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.TowerGame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the coverage of a scriptless test in a game with several scenes. */
class SceneCoverageTest {
    @TempDir
    Path folder;

    @AutoClose
    private final TowerGame game = new TowerGame();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aScriptlessTestCoversEachSceneApart(boolean named) throws IOException {
        game.namesScenes = named;
        CommandRun run = CommandRun.spec(folder, game.sut() + "tests: [{name: night, scriptless: {}, budget: 5000}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.column("coverage", "z")).hasSize(2);
        assertThat(run.column("scene-2-coverage", "x")).hasSize(2);
        assertThat(run.column("scene-2-coverage", "y")).containsExactly("0");
        assertThat(run.test(0).at("/coverage/squares").asInt())
                .isEqualTo(run.csv(0, "coverage").size()
                        + run.csv(0, "scene-2-coverage").size());
        assertThat(run.test(0).at("/coverage/entitiesUsed").asInt()).isEqualTo(2);
    }
}
