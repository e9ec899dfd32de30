package dev.iv4xr.cli.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FuzzTest {
    @TempDir
    Path folder;

    /** Replays the seeds, which the command must accept, and each input that once broke something. */
    @ParameterizedTest
    @EnumSource
    void noKeptInputBreaksTheRunner(CommandFuzz target) throws IOException {
        assertThat(Fuzzer.keptInputs(target)).isNotEmpty().allSatisfy(input -> {
            CommandRun run = target.check(Files.readAllBytes(input), folder);
            if (isSeed(input)) {
                assertThat(run.exit()).as(run.out() + run.err()).isZero();
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void noKeptInputBreaksItsParser(ParserFuzz target) throws IOException {
        Function<byte[], Optional<Exception>> parser = target.start(folder);

        assertThat(Fuzzer.keptInputs(target)).anyMatch(FuzzTest::isSeed).allSatisfy(input -> {
            Optional<Exception> refusal = parser.apply(Files.readAllBytes(input));
            if (isSeed(input)) {
                assertThat(refusal).isEmpty();
            }
        });
    }

    private static boolean isSeed(Path input) {
        return input.getFileName().toString().startsWith("seed");
    }

    @Test
    void editsReplaceWholeValuesOfASeed() throws IOException {
        SeedEdits edits = new SeedEdits(List.of(Files.writeString(folder.resolve("seed"), "{\"a\":[1,2]}")));

        // The parts are a, 1, 2 and the list. The second awkward value is null.
        assertThat(edits.expand(new byte[] {(byte) 0x80, 0, 3, 0, 2}))
                .asString()
                .isEqualTo("{\"a\":null}");
        assertThat(edits.expand(new byte[] {(byte) 0x80, 0, 1, 0, 7}))
                .asString()
                .isEqualTo("{\"a\":[[1,2],2]}");
        assertThat(edits.expand(new byte[] {'{'})).asString().isEqualTo("{");
    }
}
