package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzTest {
    @TempDir
    Path folder;

    /** Replays the seeds, which the parser must accept, and each input that once broke something. */
    @ParameterizedTest
    @EnumSource
    void noKeptInputBreaksTheRunner(Fuzz target) throws IOException {
        try (Stream<Path> kept = Files.list(Path.of("src/test/resources/fuzz", target.label()))) {
            List<Path> inputs = kept.sorted().toList();

            assertThat(inputs).isNotEmpty().allSatisfy(input -> {
                CommandRun run = target.check(Files.readAllBytes(input), folder);
                if (input.getFileName().toString().startsWith("seed")) {
                    assertThat(run.exit()).as(run.out() + run.err()).isZero();
                }
            });
        }
    }
}
