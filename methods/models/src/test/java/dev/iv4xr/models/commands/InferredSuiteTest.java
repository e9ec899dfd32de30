package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code model generate} on inferred models. */
class InferredSuiteTest {

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static Path rooms;

    @BeforeAll
    static void copyTheModel() throws IOException {
        rooms = StoredModels.copy("rooms", shared);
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
        Path model = StoredModels.copy("fire", folder);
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
        CommandRun validated = generate(model, "--cover", "effects");
        assertThat(validated.exit()).isEqualTo(1);
        assertThat(validated.out())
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
