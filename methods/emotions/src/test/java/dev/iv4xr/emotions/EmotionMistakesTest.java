package dev.iv4xr.emotions;

import dev.iv4xr.commands.PinnedMistakes;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pins the error messages about this method's keys. */
class EmotionMistakesTest {
    @TempDir
    Path folder;

    @Test
    void theTextIsPinnedAndNothingRuns() throws IOException {
        PinnedMistakes.assertRefusedAsPinned(
                Path.of("src/test/resources/mistakes/emotions.yaml"), folder.resolve("out"));
    }
}
