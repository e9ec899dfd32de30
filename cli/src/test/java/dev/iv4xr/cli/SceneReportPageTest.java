package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.TowerGame;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Opens the report of a game with several scenes in a browser. */
class SceneReportPageTest {
    @TempDir
    Path folder;

    @AutoClose
    private final TowerGame game = new TowerGame();

    @Test
    @Needs({Browser.CHROMIUM, Browser.DRIVER})
    void theReportShowsTheSceneOfEachCycleAndTheEvidence() throws IOException {
        game.cellarName = "<b>cellar</b>";
        CommandRun run =
                CommandRun.spec(folder, game.sut() + TowerGame.DOWN_AND_UP.replaceFirst("(?s) +- interact: up.*", ""));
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
