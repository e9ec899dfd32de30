package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.runner.SpecRun;
import dev.iv4xr.runner.xr.Parlour;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XrScriptlessTest {
    @TempDir
    Path folder;

    private TestResult explore(String with, String more) throws IOException {
        return SpecRun.spec(folder, Parlour.spec(with, more + "scriptless: {}")).result(0);
    }

    @Test
    void aSoundRoomHasNoFindingAndItsDoorIsOpened() throws IOException {
        TestResult result = explore("", "");

        assertThat(result.failures()).isEmpty();
        assertThat(result.findings()).isEmpty();
        assertThat(result.warnings()).isEmpty();
        assertThat(result.measures())
                .containsEntry("interactables", 3.0)
                .containsEntry("interactions", 3.0)
                .containsEntry("interactionKinds", 7.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "bug: wall | | xr-teleport | went through",
                "bug: void | | xr-teleport | no floor",
                "bug: drop | | xr-held | stayed behind",
                "bug: menu | | xr-disturbance | worked before system-menu",
                "bug: re-entry | | suspicious-text | the second session",
                "key: 1.95 | player: {seated: true} | unreached | Key is 1.95 m above the floor"
            })
    void eachPlantedBugIsFoundWithAReproduction(String with, String player, String oracle, String message)
            throws IOException {
        TestResult result = explore(with, player == null ? "" : player + "\n");

        assertThat(result.findings()).isNotEmpty().allSatisfy(finding -> {
            assertThat(finding.oracle()).isEqualTo(oracle);
            assertThat(finding.failure().message()).contains(message);
            assertThat(finding.reproduction().confirmed()).isTrue();
            assertThat(finding.reproduction().steps()).isLessThan(9);
        });
    }

    @Test
    void aThingThatChangesAtAnyPressIsNotCountedAsUsed() throws IOException {
        assertThat(explore("bug: rattle", "").measures()).containsEntry("interactables", 3.0);
    }

    @Test
    void aTestThatIsCutShortSaysWhatItLeftOut() throws IOException {
        assertThat(SpecRun.spec(folder, Parlour.spec("", "scriptless: {sequences: 1, actions: 20}"))
                        .result(0)
                        .warnings())
                .singleElement()
                .asString()
                .contains("before it had tried everything, and made no disturbance");
    }
}
