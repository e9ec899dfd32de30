package dev.iv4xr.scriptless;

import dev.iv4xr.commands.PinnedMistakes;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pins the error messages about this method's keys. */
class ScriptlessMistakesTest {
    @TempDir
    Path folder;

    @Test
    void theTextIsPinnedAndNothingRuns() throws IOException {
        PinnedMistakes.assertRefusedAsPinned(
                Path.of("src/test/resources/mistakes/scriptless.yaml"), folder.resolve("out"));
    }
}
