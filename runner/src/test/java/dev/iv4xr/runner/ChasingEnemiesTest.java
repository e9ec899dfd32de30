package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChasingEnemiesTest {
    @TempDir
    Path folder;

    private SpecRun play(String step, String goal, String... rows) throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("", rows));
        return SpecRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: level.csv, step: %s}}\ntests: [{name: t, goal: %s}]"
                        .formatted(step, goal));
    }

    @ParameterizedTest
    @ValueSource(strings = {"40ms", "60ms", "80ms", "100ms", "120ms", "160ms"})
    void eachEnemyInACorridorCostsOneHitAtMost(String step) throws IOException {
        SpecRun run = play(
                step,
                "[go-to: [31, 0, 1], assert: agent.health >= 70]",
                "@.......m...............m.......x",
                "................m................");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void aWayThatAChaserFillsIsNotUnreachable() throws IOException {
        SpecRun run = play("60ms", "{must-fail: {go-to: [11, 0, 1]}}", "@......m...x");

        assertThat(run.verdict(0)).matches("(stuck|died): .*");
    }
}
