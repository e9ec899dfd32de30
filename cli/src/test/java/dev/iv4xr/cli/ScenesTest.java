package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class ScenesTest {
    private static final String DOWN_AND_UP = """
            tests:
              - name: down and up
                goal:
                  - interact: down
                  - must-fail: {go-to: [1, 0, 11]}
                  - assert: seen('door') && !seen('down')
                  - must-fail: {approach: barrel}
                  - interact: up
                  - go-to: [9, 0, 1]
            """;

    @TempDir
    Path folder;

    private TowerGame game;

    @BeforeEach
    void start() throws IOException {
        game = new TowerGame();
    }

    @AfterEach
    void stop() throws IOException {
        game.close();
    }

    private static List<String> column(CommandRun run, String artifact, String name) throws IOException {
        return run.csv(0, artifact).stream()
                .map(row -> row.get(name))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachSceneHasItsOwnHeatmapAndTheRecordingReplays(boolean named) throws IOException {
        game.namesScenes = named;
        CommandRun run = CommandRun.spec(folder, game.sut() + DOWN_AND_UP);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(column(run, "heatmap", "z")).containsExactly("1");
        assertThat(column(run, "scene-2-heatmap", "x")).containsExactly("1");
        assertThat(run.artifact(0, "scene-2-map")).content().contains("barrel").doesNotContain("\"down\"");
        assertThat(run.test(0).at("/evidence/0").asText()).contains("walked into door");
        assertThat(CommandRun.of("replay", run.artifact(0, "recording")).exit()).isZero();
    }

    @Test
    void aReplayNoticesAnotherScene() throws IOException {
        CommandRun run = CommandRun.spec(folder, game.sut() + DOWN_AND_UP);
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

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aScriptlessTestCoversEachSceneApart(boolean named) throws IOException {
        game.namesScenes = named;
        CommandRun run = CommandRun.spec(folder, game.sut() + "tests: [{name: night, scriptless: {}, budget: 5000}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(column(run, "coverage", "z")).hasSize(2);
        assertThat(column(run, "scene-2-coverage", "x")).hasSize(2);
        assertThat(column(run, "scene-2-coverage", "y")).containsExactly("0");
        assertThat(run.test(0).at("/coverage/squares").asInt())
                .isEqualTo(run.csv(0, "coverage").size()
                        + run.csv(0, "scene-2-coverage").size());
        assertThat(run.test(0).at("/coverage/entitiesUsed").asInt()).isEqualTo(2);
    }

    @Test
    @Needs({Browser.CHROMIUM, Browser.DRIVER})
    void theReportShowsTheSceneOfEachCycleAndTheEvidence() throws IOException {
        game.cellarName = "<b>cellar</b>";
        CommandRun run = CommandRun.spec(folder, game.sut() + DOWN_AND_UP.replaceFirst("(?s) +- interact: up.*", ""));
        try (Browser browser = new Browser()) {
            browser.openTest(run.results().resolve("report.html"), "spec.yaml::down and up");
            assertThat(browser.texts(".map .badge")).containsExactly("<b>cellar</b>");
            assertThat(browser.pixels("solid")).isPositive();
            assertThat(browser.texts(".card"))
                    .anyMatch(text -> text.startsWith("Why must-fail passed unreachable")
                            && text.contains("cannot reach barrel"));

            browser.find("input[type=range]").sendKeys(Keys.HOME);
            assertThat(browser.texts(".map .badge")).containsExactly("hall");
            browser.assertQuiet();
        }
    }
}
