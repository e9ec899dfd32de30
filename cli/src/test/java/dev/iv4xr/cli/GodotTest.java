package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Needs("godot3-server")
class GodotTest {
    private static final Path BRIDGE = CommandRun.ROOT.resolve("connectors/bridges/godot");
    private static final Path GAME = BRIDGE.resolve("godot3");

    @TempDir
    Path folder;

    private CommandRun keep(String out, Object... flags) {
        return CommandRun.of(Stream.concat(
                        Stream.of("run", BRIDGE.resolve("keep.yaml"), "--out", folder.resolve(out)), Stream.of(flags))
                .toArray());
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        try (Stream<Path> files = Files.list(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, to.resolve(file.getFileName()));
            }
        }
    }

    @Test
    void theSamplePassesOnCells() throws IOException {
        assertThat(keep("out").verdicts()).hasSize(9).containsOnly("passed");
    }

    @Test
    void theSamplePassesOnItsMesh() throws IOException {
        CommandRun run = keep("out", "-p", "navigation=mesh", "--tag", "!cellar");

        assertThat(run.verdicts()).hasSize(7).containsOnly("passed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crash            | charger | 10s | crash: the game exited .*use charger.*",
                "hang             | lever   | 3s  | hang: .*use lever.*",
                "script-error     | keys    | 10s | crash: .*SCRIPT ERROR.*script_error.gd:11.*",
                "logged-exception | keys    | 10s | oracle: suspicious-text: .*ERROR.*",
                "hole             | keys    | 10s | property: 'the hero stays in the world'.*",
                "ghost-wall       | wall    | 10s | oracle: clipping: .*'partition'.*",
                "dead-charger     | charger | 10s | check: .*agent.health == 100.*",
                "keyless-door     | lock    | 10s | goal: the goal succeeded, but it must fail.*",
                "dead-lever       | lever   | 10s | check: `it.is_open` is false for gate.*",
                "misspelt         | lever   | 10s | environment: .*there is no bug 'misspelt'.*"
            })
    void theSampleSpecCatchesEachPlantedBug(String bug, String tag, String timeout, String verdict) throws IOException {
        CommandRun run = keep("out", "-p", "bug=" + bug, "-p", "timeout=" + timeout, "--tag", tag);

        assertThat(run.verdict(0)).matches(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "none, ",
        "crash, crash",
        "hang, hang",
        "script-error, crash",
        "logged-exception, suspicious-text",
        "hole, fall",
        "ghost-wall, clipping",
        "dead-charger, a charger charges",
        "keyless-door, a door needs its key",
        "dead-lever, the gate follows the lever"
    })
    void aScriptlessTestFindsEachPlantedBugOnce(String bug, String oracle) throws IOException {
        CommandRun run = CommandRun.of(
                "run",
                BRIDGE.resolve("nightly.yaml"),
                "--out",
                folder,
                "-p",
                "bug=" + bug,
                "-p",
                "timeout=" + (bug.equals("hang") ? "3s" : "10s"),
                "-p",
                "budget=" + (bug.matches("none|ghost-wall|keyless-door") ? 3000 : 300));

        // An oracle with `after` has a finding for each entity, and Keep has two doors.
        int count = oracle == null ? 0 : bug.equals("keyless-door") ? 2 : 1;
        assertThat(run.test(0).get("findings"))
                .extracting(finding -> finding.get("oracle").asText())
                .isEqualTo(Collections.nCopies(count, oracle));
        assertThat(run.test(0).get("findings"))
                .allMatch(finding -> finding.get("confirmed").asBoolean()
                        && finding.get("steps").asInt() <= 3);
        assertThat(run.exit()).isEqualTo(oracle == null ? 0 : 1);
    }

    @Test
    void aSeedRepeatsATraceWhateverRanBefore() throws IOException {
        CommandRun alone = keep("alone", "--seed", 7, "--tag", "charger");
        CommandRun again = keep("again", "--seed", 7, "--tag", "charger | keys");
        CommandRun second = keep("second", "--seed", 7, "--tag", "keys");
        CommandRun other = keep("other", "--seed", 8, "--tag", "charger");

        assertThat(again.artifact(0, "trace")).hasSameTextualContentAs(alone.artifact(0, "trace"));
        assertThat(again.artifact(1, "trace")).hasSameTextualContentAs(second.artifact(0, "trace"));
        assertThat(other.artifact(0, "trace")).content().isNotEqualTo(Files.readString(alone.artifact(0, "trace")));
    }

    @Test
    void aProjectNeedsOnlyTheAddOnAndGroups() throws IOException {
        copy(Path.of("src/test/resources/godot"), folder);
        copy(GAME.resolve("addons/iv4xr"), folder.resolve("addons/iv4xr"));

        List<String> verdicts = CommandRun.of("run", folder.resolve("yard.yaml"), "--out", folder.resolve("out"))
                .verdicts();

        assertThat(verdicts.subList(0, 3)).containsOnly("passed");
        assertThat(verdicts.get(3)).startsWith("crash: ").contains("must override use");
        assertThat(verdicts.get(4)).isEqualTo("passed");
        assertThat(verdicts.get(5)).startsWith("oracle: ").contains("NaN");
    }

    @Test
    void aProjectThatMutesItsErrorsDoesNotPass() throws IOException {
        copy(Path.of("src/test/resources/godot"), folder);
        copy(GAME.resolve("addons/iv4xr"), folder.resolve("addons/iv4xr"));
        Files.writeString(folder.resolve("override.cfg"), "[application]\nrun/disable_stderr=true\n");

        CommandRun run = CommandRun.of("run", folder.resolve("yard.yaml"), "--out", folder.resolve("out"));

        assertThat(run.verdict(3)).containsAnyOf("must override use", "disable_stderr");
    }

    @Test
    void agentsFollowScenesAndRespawnsAndClimbOverhangs() throws IOException {
        copy(Path.of("src/test/resources/godot/castle"), folder);
        copy(GAME.resolve("addons/iv4xr"), folder.resolve("addons/iv4xr"));

        CommandRun run = CommandRun.of("run", folder.resolve("castle.yaml"), "--out", folder.resolve("out"));

        assertThat(run.verdict(0)).startsWith("died: ");
        assertThat(run.verdicts().stream().skip(1)).as(run.out()).containsOnly("passed");
    }
}
