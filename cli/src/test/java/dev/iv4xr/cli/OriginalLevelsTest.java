package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(
        named = "IV4XR_DATA",
        matches = ".+",
        disabledReason = "IV4XR_DATA does not name the original game's levels")
class OriginalLevelsTest {
    static final Path SPECS = CommandRun.ROOT.resolve("specs/original");

    @TempDir
    Path folder;

    static Path levels() {
        return Path.of(System.getenv("IV4XR_DATA"), "levels/demo").toAbsolutePath();
    }

    @Test
    void theOriginalTestsPassAndRepeatExactly() throws IOException {
        CommandRun first = CommandRun.of("run", SPECS, "-p", "levels=" + levels(), "--out", folder.resolve("first"));
        CommandRun second = CommandRun.of("run", SPECS, "-p", "levels=" + levels(), "--out", folder.resolve("second"));
        assertThat(first.exit()).as(first.out()).isZero();
        for (int i = 0; i < first.json().get("tests").size(); i++) {
            assertThat(first.artifact(i, "trace")).hasSameBinaryContentAs(second.artifact(i, "trace"));
        }
    }

    @Test
    void aRemovedLinkFailsTheCheckThatItBreaks() throws IOException {
        Files.writeString(
                folder.resolve("buttons_doors_1.csv"),
                Files.readString(levels().resolve("buttons_doors_1.csv")).replaceFirst("button3,door3,*\r?\n", ""));
        Path spec = SPECS.resolve("room-reachability.yaml");
        int line = Files.readAllLines(spec).indexOf("      - check: {entity: door3, that: it.isOpen}") + 1;
        CommandRun run = CommandRun.of("run", spec, "-p", "levels=" + folder, "--out", folder.resolve("out"));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("room-reachability.yaml:" + line + ":", "goal:  check door3", "saw:   it.isOpen = false");
    }
}
