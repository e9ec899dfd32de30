package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The files, the replay and the report of a flat game that is played by its controls and menus. */
@EnabledIf(value = "dev.iv4xr.runner.Vault#canRun", disabledReason = "there is no Python 3.9 or later")
class FlatResultsTest {
    private static final String TESTS = """
      tests:
        - name: jump
          goal: [click: Play, hold: {controls: [right, jump], for: 700ms}, assert: agent.position.x < 0]
        - name: left
          goal: [click: Play, hold: {controls: left, for: 300ms}]
        - name: menus
          goal: [click: Options, assert: "shows('Sound')"]
      """;

    @TempDir
    Path folder;

    @Test
    void positionsAreTheEditors() throws IOException {
        CommandRun run = ArcadeScript.run(folder, "none", TESTS);

        assertThat(run.out()).contains("when:  cycle 8, at (105, 200)", "when:  cycle 1\n");
        assertThat(run.test(0).at("/failure/position")).hasToString("[105.0,200.0]");
        assertThat(run.test(2).get("failure").has("position")).isFalse();
        assertThat(run.csv(0, "trace"))
                .extracting(row -> row.get("x") + " " + row.get("y") + " " + row.get("z"))
                .startsWith("  ", "0 200 ", "15 170 ");
        assertThat(Files.readAllLines(run.artifact(0, "heatmap"))).startsWith("x,y,size,visits", "32,144,16,1");
        assertThat(run.artifact(0, "map"))
                .content()
                .contains("\"at\":[-100.0,200.0],\"min\":[-108.0,40.0],\"max\":[-92.0,200.0]");
        try (Stream<Path> sums = Files.list(run.results().resolve("heatmaps"))) {
            assertThat(sums.filter(file -> file.toString().endsWith(".csv")))
                    .singleElement()
                    .satisfies(file -> assertThat(file).content().contains("\n0,208,16,2\n", "\n-48,208,16,1\n"));
        }
    }

    @Test
    @Needs({Browser.CHROMIUM, Browser.DRIVER})
    void theReportShowsTheSideTheControlsAndTheWidgets() throws IOException {
        Path report = ArcadeScript.run(folder, "none", TESTS).results().resolve("report.html");

        try (Browser browser = new Browser()) {
            browser.openTest(report, "spec.yaml::jump");
            assertThat(browser.pixels("solid")).isPositive();
            browser.press(",");
            assertThat(browser.texts(".facts"))
                    .anyMatch(text -> text.contains("at (90, 170) Facing (1, 0) Holding jump, right"));
            browser.find("input[type=range]").sendKeys(Keys.HOME);
            assertThat(browser.texts(".widgets tr")).contains("Play button Play");

            browser.openTest(report, "spec.yaml::menus");
            assertThat(browser.texts(".stage .widgets tr"))
                    .contains("Erase button Erase")
                    .doesNotContain("Play button Play");
            assertThat(browser.texts("canvas")).isEmpty();
            browser.assertQuiet();
        }
    }

    private CommandRun replay(CommandRun run, String bug) throws IOException {
        Path other = Files.writeString(
                folder.resolve("other.yaml"), ArcadeScript.sut(bug) + "tests: [{name: t, goal: succeed}]");
        return CommandRun.of("replay", run.artifact(0, "recording").getParent(), "--sut", other);
    }

    @Test
    void aReplayRepeatsTheInputAndComparesTheWidgets() throws IOException {
        CommandRun run = ArcadeScript.run(folder, "none", """
        tests:
          - name: t
            goal:
              - type: {text: Ada, into: Name}
              - click: Play
              - hold: {controls: right, until: "shows('Game over')"}
              - click: Retry
        """);

        assertThat(run.verdicts()).containsExactly("passed");
        assertThat(replay(run, "none").exit()).isZero();
        assertThat(replay(run, "text").out()).contains("the widget 'Note' shows", "Over", "Game over");
        assertThat(replay(run, "bottomless").exit()).isEqualTo(1);
    }

    @Test
    void anExpectedExitReplaysOnlyWithItsCode() throws IOException {
        CommandRun run = ArcadeScript.run(folder, "none", "tests: [{name: t, goal: [click: Quit, expect-exit: 0]}]");

        assertThat(replay(run, "none").exit()).isZero();
        assertThat(replay(run, "quit").out())
                .contains("the recording has an exit with code 0, the game exited with code 1");
    }

    @Test
    void aTypedSecretIsInNoFileAndStillReplays() throws IOException {
        CommandRun run = ArcadeScript.run(folder, "none", """
        secrets: {word: none}
        tests:
          - {name: t, model: m.json, goal: [type: {text: '${word}', into: Name}, assert: "shows('Play')", assert: 'false']}
        """, "-p", "word=swordfish");

        assertThat(run.allOutput() + Files.readString(folder.resolve("m.json")))
                .contains("***{word}")
                .doesNotContain("swordfish");
        assertThat(CommandRun.of("replay", run.artifact(0, "recording").getParent(), "-p", "word=swordfish")
                        .exit())
                .isZero();
    }
}
