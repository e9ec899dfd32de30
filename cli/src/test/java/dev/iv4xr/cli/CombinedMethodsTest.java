package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.Puzzle;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that need two of the modules under methods/, and so cannot be in either. */
class CombinedMethodsTest {
    /** Three rooms in a row. b0 opens the second and b2 the third, where b3 shuts the way back. b1 does nothing. */
    private static final Puzzle ROOMS = new Puzzle(
            3,
            1,
            List.of(new Puzzle.Door(0, 1), new Puzzle.Door(1, 2)),
            List.of(0, 0, 1, 2),
            List.of(1, 0, 2, 2),
            0,
            -1);

    @TempDir
    Path folder;

    private Path infer(String sut) throws IOException {
        CommandRun run = CommandRun.spec(folder, sut + "tests: [{name: t, scriptless: {}}]");
        assertThat(run.verdicts()).containsOnly("passed");
        return run.artifact(0, "model");
    }

    private List<String> verdicts(Path spec) throws IOException {
        return CommandRun.of("run", spec, "--out", folder.resolve("replayed")).verdicts();
    }

    @Test
    void anOracleComparesWithTheFeelingsBeforeTheActionAndItsFindingIsReproduced() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                emotions: lab-recruits
                tests:
                  - name: t
                    scriptless: {sequences: 1}
                    oracles:
                      - {name: cheers, after: it.type == 'Switch', that: "emotion('hope') > prev.emotion('hope')", within: 1s}
                """);

        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean())
                .as(run.out())
                .isTrue();
        assertThat(run.artifact(0, "finding-1")).content().contains("emotions: lab-recruits");
    }

    @Test
    void noMutantGetsIntoAPolicyFile() throws IOException {
        String learn = "{reward: agent.score - prev.agent.score, episodes: 2, policy: policy.json}";
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"), CommandRun.on("closet") + "tests: [{name: t, learn: " + learn + "}]");
        CommandRun run = CommandRun.of("mutate", spec, "--out", folder, "--sample", 1);
        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(folder.resolve("policy.json")).doesNotExist();
    }

    @Test
    @Needs("godot3-server")
    void theSoftLockOfTheGodotSampleIsFoundInAnInferredModelAndBothModelsReplay() throws IOException {
        String sut = "sut: {connector: socket, launch: {dir: '" + CommandRun.ROOT.resolve("connectors/bridges/godot")
                + "', command: [godot3-server, --path, godot3, --fixed-fps, '60', --navigation=cells], env: {LANG: en_US.UTF-8}}}\n";

        Path found = folder.resolve("found/replay.yaml");

        assertThat(CommandRun.of(
                                "model",
                                "check",
                                infer(sut),
                                "--reachable",
                                "world.won",
                                "--no-dead-end",
                                "world.won",
                                "-o",
                                found)
                        .out())
                .containsPattern("dead end s\\d+:\n +1. interact lever\n +2. go-to \\(\\d+, -3, \\d\\)\n")
                .contains("1 holds, 1 violated");
        assertThat(Files.readString(found)).contains("must-fail: {interact: silver-door}, kind: goal");
        assertThat(verdicts(found)).containsExactly("passed", "passed");
        CommandRun.of("model", "check", CommandRun.ROOT.resolve("specs/models/keep.yaml"), "-o", found);
        assertThat(verdicts(found)).containsExactly("passed", "passed");
    }

    /** Searches the original and the mutant side by side. A player sees the doors of its current room. */
    private static boolean canBeToldApart(String mutant) {
        List<Integer> wires = new ArrayList<>(ROOMS.wires());
        Pattern.compile("b(\\d) -> d(\\d)").matcher(mutant).results().forEach(link -> {
            int button = Integer.parseInt(link.group(1));
            wires.set(button, wires.get(button) ^ 1 << Integer.parseInt(link.group(2)));
        });
        record State(int room, int ours, int theirs) {}
        Set<State> seen = new HashSet<>();
        Deque<State> next =
                new ArrayDeque<>(List.of(new State(0, 0, mutant.endsWith("open") ? 1 << mutant.charAt(1) - '0' : 0)));
        for (State at = next.poll(); at != null; at = next.poll()) {
            if (!seen.add(at)) {
                continue;
            }
            for (int i = 0; i < ROOMS.doors().size(); i++) {
                Puzzle.Door door = ROOMS.doors().get(i);
                boolean here = door.from() == at.room || door.to() == at.room;
                if (here && ((at.ours ^ at.theirs) >> i & 1) == 1) {
                    return true;
                }
                if (here && (at.ours >> i & 1) == 1) {
                    next.add(new State(door.from() + door.to() - at.room, at.ours, at.theirs));
                }
            }
            for (int i = 0; i < wires.size(); i++) {
                if (ROOMS.buttonRooms().get(i) == at.room) {
                    next.add(new State(at.room, at.ours ^ ROOMS.wires().get(i), at.theirs ^ wires.get(i)));
                }
            }
        }
        return false;
    }

    @ParameterizedTest
    @ValueSource(strings = {"transitions", "states", "effects"})
    void aSuiteFromAnExploredModelKillsExactlyTheMutantsThatAPlayerCanTellApart(String cover) throws IOException {
        Files.writeString(folder.resolve("level.csv"), ROOMS.level());
        Path model = infer("sut: {connector: lab-sim, with: {level: level.csv}}\n");
        Path suite = folder.resolve("specs/suite.yaml");

        assertThat(CommandRun.of("model", "generate", model, "-o", suite, "--cover", cover)
                        .out())
                .matches("\\d+ tests? of \\d+ actions in all: (\\d+) of \\1 " + cover + " covered.\n");
        assertThat(CommandRun.of("mutate", suite, "--out", folder).exit()).isZero();
        Map<String, String> statuses = new HashMap<>();
        new ObjectMapper()
                .readTree(folder.resolve("mutation/mutation.json").toFile())
                .get("mutants")
                .forEach(mutant -> statuses.put(
                        mutant.get("name").asText(), mutant.get("status").asText()));
        assertThat(statuses).containsValue("survived").hasSizeGreaterThan(15);
        statuses.forEach(
                (name, status) -> assertThat(status).as(name).isEqualTo(canBeToldApart(name) ? "killed" : "survived"));
    }

    @Test
    void sceneryThatTheSeedDrawsIsNoChange() throws IOException {
        Files.writeString(folder.resolve("tables.csv"), "f:t,f:t,f:t,f:t\nf,f,f,f\nf:a^me,f,f,f:b^b1\n");
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: tables.csv}}
                tests: [{name: a, seed: 1, scriptless: {}}, {name: b, seed: 2, scriptless: {}}]
                """);
        ObjectMapper json = new ObjectMapper();
        assertThat(json.readTree(run.artifact(0, "model").toFile()).at("/states/0/reachable"))
                .isNotEqualTo(json.readTree(run.artifact(1, "model").toFile()).at("/states/0/reachable"));

        assertThat(CommandRun.of("model", "diff", run.artifact(0, "model"), run.artifact(1, "model"))
                        .out())
                .startsWith("No change");
    }
}
