package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares what {@code run} prints for an invalid spec with the .txt file of the same name. */
public final class PinnedMistakes {
    private PinnedMistakes() {}

    public static void assertRefusedAsPinned(Path spec, Path out) throws IOException {
        Path fixtures = spec.getParent();
        CommandRun run = CommandRun.of("run", spec, "--out", out);
        assertThat(run.err().replace(fixtures.toAbsolutePath() + "/", "").replace(fixtures + "/", ""))
                .isEqualTo(Files.readString(Path.of(spec.toString().replaceFirst("yaml$", "txt"))));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }
}
