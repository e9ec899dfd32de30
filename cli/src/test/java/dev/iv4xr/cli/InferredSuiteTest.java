package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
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
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InferredSuiteTest {
    /** Three rooms in a row. b0 opens the second and b2 the third, where b3 shuts the way back. b1 is idle. */
    private static final Puzzle ROOMS = new Puzzle(
            3,
            1,
            List.of(new Puzzle.Door(0, 1), new Puzzle.Door(1, 2)),
            List.of(0, 0, 1, 2),
            List.of(1, 0, 2, 2),
            0,
            -1);

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static Path rooms;

    @BeforeAll
    static void explore() throws IOException {
        rooms = infer(shared, ROOMS.level(), "scriptless: {}");
    }

    private static Path infer(Path folder, String level, String keys) throws IOException {
        Files.writeString(folder.resolve("level.csv"), level);
        CommandRun run = CommandRun.spec(
                folder, "sut: {connector: lab-sim, with: {level: level.csv}}\ntests: [{name: t, " + keys + "}]");
        assertThat(run.verdict(0)).isEqualTo("passed");
        return run.artifact(0, "model");
    }

    private Path suite() {
        return folder.resolve("specs/suite.yaml");
    }

    private CommandRun generate(Path model, Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("model", "generate", model, "-o", suite()), Stream.of(flags))
                .toArray());
    }

    private CommandRun run() {
        return CommandRun.of("run", suite(), "--out", folder.resolve("results"));
    }

    private Path edited(Consumer<ObjectNode> change) throws IOException {
        ObjectNode model = (ObjectNode) new ObjectMapper().readTree(rooms.toFile());
        change.accept(model);
        return Files.writeString(shared.resolve("edited.json"), model.toString());
    }

    /** By a search of both games side by side. A player sees the doors of the room that it is in. */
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
    void theSuiteKillsExactlyTheMutantsThatAPlayerCanTellApart(String cover) throws IOException {
        assertThat(generate(rooms, "--cover", cover).out())
                .matches("\\d+ tests? of \\d+ actions in all: (\\d+) of \\1 " + cover + " covered.\n");
        assertThat(CommandRun.of("mutate", suite(), "--out", folder).exit()).isZero();
        Map<String, String> fates = MutationTest.fates(folder);
        assertThat(fates).containsValue("survived").hasSizeGreaterThan(15);
        fates.forEach(
                (name, fate) -> assertThat(fate).as(name).isEqualTo(canBeToldApart(name) ? "killed" : "survived"));
    }

    @Test
    void theTestsOfPairsMakeEveryPairOfTheModel() throws IOException {
        assertThat(generate(rooms, "--cover", "pairs", "--no-rehearsal").out()).contains("not tried on the game");
        JsonNode model = new ObjectMapper().readTree(rooms.toFile());
        Map<String, Integer> targets = new HashMap<>();
        model.get("transitions")
                .valueStream()
                .filter(step -> !step.get("refused").asBoolean())
                .forEach(step -> targets.put(
                        step.get("from") + " "
                                + model.get("actions")
                                        .get(step.get("action").asInt())
                                        .get("entity")
                                        .asText(),
                        step.get("to").asInt()));
        Set<String> pairs = new HashSet<>();
        targets.forEach((first, to) -> targets.keySet().stream()
                .filter(second -> second.startsWith(to + " "))
                .forEach(second -> pairs.add(first + second)));
        assertThat(pairs).isNotEmpty();
        String last = "";
        for (String line : Files.readAllLines(suite())) {
            if (line.contains("- name: ")) {
                last = "";
            } else if (line.contains("- interact: ")) {
                String move = targets.getOrDefault(last, model.get("start").asInt()) + " " + line.split(": ")[1];
                assertThat(targets).containsKey(move);
                pairs.remove(last + move);
                last = move;
            }
        }
        assertThat(pairs).isEmpty();
        assertThat(Files.readString(suite()))
                .contains(
                        "- check: {entity: d0, that: '!it.isOpen'}",
                        "- {must-fail: {approach: b2}, may-be-unseen: true}");
    }

    @Test
    void noTestIsSoLongThatTheFireOnTheWayKills() throws IOException {
        Path model = infer(folder, Sketch.level("", "@1^^^^2"), "scriptless: {settle: 600ms}");
        generate(model, "--cover", "pairs", "--no-rehearsal");
        assertThat(run().verdicts()).anyMatch(verdict -> verdict.startsWith("died"));
        assertThat(generate(model, "--cover", "pairs").out()).containsPattern(" (\\d\\d) of \\1 pairs covered");
        assertThat(run().exit()).isZero();
        assertThat(suite()).content().contains("settleSeconds: 0.6");
    }

    @Test
    void aMoveWithTwoOutcomesIsListedAndAvoided() throws IOException {
        Path model = edited(json -> {
            ObjectNode other = json.at("/transitions/0").deepCopy();
            json.withArray("transitions").add(other.put("to", other.get("from").asInt()));
        });
        assertThat(generate(model, "--cover", "transitions").out().lines())
                .filteredOn(
                        line -> line.matches("not covered: state 0, interact b\\d to state \\d+: .*different outcomes"))
                .hasSize(2);
    }

    @Test
    void effectsBehindAMoveWithTwoOutcomesAreListedToo() throws IOException {
        Path model = edited(json -> {
            int gate = json.get("actions").findValuesAsText("entity").indexOf("b2");
            json.get("transitions")
                    .valueStream()
                    .filter(move -> move.get("action").asInt() == gate)
                    .toList()
                    .forEach(move -> json.withArray("transitions")
                            .add(move.<ObjectNode>deepCopy().set("to", move.get("from"))));
        });

        assertThat(generate(model, "--cover", "effects", "--no-rehearsal").out())
                .containsPattern("not covered: state \\d+, interact b3 .*no sure way");
    }

    @Test
    void aSuiteThatCoversNothingIsNotWritten() throws IOException {
        CommandRun run = generate(edited(json -> json.putArray("transitions")));

        assertThat(run.err()).contains("there is no test to write", "never tried");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aRefusalMustRecurAndWhatTheGameContradictsIsListed() throws IOException {
        Path model = edited(json ->
                ((ObjectNode) json.at("/transitions/0")).put("refused", true).put("to", 0));
        generate(model, "--cover", "effects", "--no-rehearsal");
        assertThat(suite()).content().containsPattern("must-fail: \\{interact: b\\d}, kind: goal");
        CommandRun rehearsed = generate(model, "--cover", "effects");
        assertThat(rehearsed.exit()).isEqualTo(1);
        assertThat(rehearsed.out())
                .containsPattern("left out, as it fails on the game: in state 0, interact b\\d refused: .*must fail");
        assertThat(run().exit()).isZero();
    }

    @Test
    void aGameWithOneWorldGetsOneTest() throws IOException {
        Path model = edited(json -> json.withObject("/origin/file/sut").put("fresh", false));
        assertThat(generate(model).out()).contains("only one world", "1 test of ");
        assertThat(run().exit()).isZero();
    }

    @Test
    void withoutItsGameAModelStillGivesASuite() throws IOException {
        CommandRun run =
                generate(edited(json -> json.withObject("/origin/file/sut").put("connector", "gone")));
        assertThat(run.out()).contains("not tried on the game: unknown connector 'gone'");
        assertThat(run.exit()).isZero();
    }
}
