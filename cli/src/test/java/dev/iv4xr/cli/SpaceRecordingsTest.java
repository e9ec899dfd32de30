package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The recordings hold no requests, so each test says which reply answers what. */
@EnabledIfEnvironmentVariable(
        named = "IV4XR_DATA",
        matches = ".+",
        disabledReason = "IV4XR_DATA does not name the replies recorded from Space Engineers")
class SpaceRecordingsTest {
    @TempDir
    Path folder;

    private static Path recordings() {
        return Path.of(System.getenv("IV4XR_DATA"), "space-engineers");
    }

    private static List<JsonNode> replies(String name) throws IOException {
        return SpaceWorld.JSON
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(recordings().resolve(name + ".jsonl").toFile())
                .readAll();
    }

    private static List<JsonNode> scenes(String name) throws IOException {
        return replies(name).stream()
                .filter(reply -> reply.path("result").has("Grids"))
                .toList();
    }

    /** Shows one scene in each cycle, and then stays at the last. */
    private CommandRun replay(List<JsonNode> scenes, Map<String, JsonNode> others, String options, String goal)
            throws IOException {
        // The first look only finds the frame.
        AtomicInteger looks = new AtomicInteger(-1);
        return SpacePlugin.run(
                folder,
                (method, params) -> method.equals("Observer.ObserveBlocks")
                        ? scenes.get(Math.max(0, Math.min(looks.getAndIncrement(), scenes.size() - 1)))
                        : method.equals("Session.Info") ? Map.of("CurrentPath", "Base") : others.get(method),
                options,
                "- name: replay\n  goal:\n" + goal.indent(4));
    }

    private void passes(List<JsonNode> scenes, String goal) throws IOException {
        CommandRun run = replay(scenes, Map.of(), "", goal);
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    @Test
    void theCharacterAndItsPlatformAreRead() throws IOException {
        passes(scenes("ObservationTest"), """
                - assert: agent.health == 1 && agent.suitEnergy == 1 && agent.state == 'standing' && !agent.jetpackRunning
                - assert: agent.inventory['AngleGrinderItem'] == 1 && agent.inventory['NATO_5p56x45mm'] == 4
                - assert: entity('Large Grid 8086').children.size() == 100
                - assert: entity('Large Grid 8086').children.all(b, b.integrity == b.maxIntegrity)
                - assert: entity('Large Grid 8086').children.filter(b, b.position.y == 0).size() == 70
                - assert: agent.position.y > 2.4 && agent.position.y < 2.6
                - assert: reachable('LargeBlockArmorBlock@0/0/-1') && !reachable('LargeBlockArmorBlock@-5/1/0')
                """);
    }

    @Test
    void aBlockComesAndGoes() throws IOException {
        passes(scenes("PlaceRemoveTest-placeAndRemove"), """
                - assert: entities.size() == 0
                - wait: {cycles: 1}
                - check: {entity: Small Reactor, that: "it.category == 'Reactor' && it.maxOutput == 15 && agent.state == 'falling'"}
                - wait: {cycles: 2}
                - assert: entities.size() == 0
                """);
    }

    @Test
    void integrityIsFollowed() throws IOException {
        List<JsonNode> scenes = scenes("SetIntegrityTest-set40percent");
        passes(scenes.subList(1, 3), """
                - assert: entity('Grid').children[0].integrity == 16500
                - wait: {cycles: 1}
                - assert: entity('Grid').children[0].integrity == 6600
                """);
    }

    @Test
    void everyRecordedCharacterAndGridCanBeRead() throws IOException {
        List<JsonNode> scenes = new ArrayList<>();
        JsonNode character = replies("CharacterObservationTest").get(2).get("result");
        for (String file : recordings().toFile().list((parent, name) -> name.endsWith(".jsonl"))) {
            List<JsonNode> replies = replies(file.replace(".jsonl", ""));
            for (int i = 0; i < replies.size(); i += i < 20 ? 1 : 50) {
                JsonNode result = replies.get(i).path("result");
                if (result.has("Health") || result.has("Blocks")) {
                    scenes.add(SpaceWorld.JSON.valueToTree(
                            result.has("Health")
                                    ? Map.of("Character", result, "Grids", List.of())
                                    : Map.of("Character", character, "Grids", List.of(result))));
                } else if (result.has("Grids")) {
                    scenes.add(result);
                }
            }
        }
        assertThat(scenes).hasSizeGreaterThan(70);
        passes(
                scenes,
                "- repeat: {times: %d, do: [assert: agent.health > 0, wait: {cycles: 1}]}".formatted(scenes.size()));
    }

    @Test
    void anErrorGivesTheGamesOwnReason() throws IOException {
        JsonNode error = replies("MultiAgentTest-removeIncorrectId").get(2);
        CommandRun run = replay(scenes("ObservationTest"), Map.of("Character.SetLight", error), "", "- act: light");
        assertThat(run.verdict(0)).contains("'Character.SetLight'", "Character (321) not found!");
    }

    @Test
    void theRecordedGraphIsWhereRoutesLead() throws IOException {
        List<JsonNode> replies = replies("NavigationGraphTest");
        CommandRun run = replay(
                List.of(replies.get(2)), Map.of("Observer.NavigationGraph", replies.get(3)), "navigation: graph", """
                - assert: entity('Large Grid 8086').children.filter(b, b.position.y == 0 && reachable(b.id)).size() == 40
                """);
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    /** The blocks and the graph are the game's, and the walking is the stand-in's. */
    @ParameterizedTest
    @ValueSource(strings = {"cells", "graph"})
    void theRecordedMazeIsWalked(String navigation) throws IOException {
        List<JsonNode> replies = replies("MockableNavigationTest-navigateMaze");
        SpaceGame game = new SpaceGame(() -> SpaceWorld.recorded(replies.get(2).get("result")));
        CommandRun run = SpacePlugin.run(
                folder,
                (method, params) ->
                        method.equals("Observer.NavigationGraph") ? replies.get(3) : game.answer(method, params),
                "navigation: " + navigation,
                "- {name: maze, goal: [approach: MazeTarget, assert: agent.worldPosition.y > 54]}");
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }
}
