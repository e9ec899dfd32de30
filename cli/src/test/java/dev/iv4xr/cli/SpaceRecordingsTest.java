package dev.iv4xr.cli;

import static dev.iv4xr.spaceengineers.fakes.SpaceRecordings.replies;
import static dev.iv4xr.spaceengineers.fakes.SpaceRecordings.scenes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpacePlugin;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import dev.iv4xr.spaceengineers.fakes.SpaceRecordings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Routes over the blocks and graphs that were recorded from Space Engineers. */
@EnabledIfEnvironmentVariable(
        named = "IV4XR_DATA",
        matches = ".+",
        disabledReason = "IV4XR_DATA does not name the replies recorded from Space Engineers")
class SpaceRecordingsTest {
    @TempDir
    Path folder;

    private void holds(FakeSpacePlugin.Methods game, String options, String condition) throws IOException {
        CommandRun run =
                SpaceEngineersTest.run(folder, game, options, "- {name: t, goal: {assert: \"" + condition + "\"}}");
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }

    @Test
    void theRecordedPlatformIsWhereRoutesLead() throws IOException {
        holds(
                SpaceRecordings.replay(scenes("ObservationTest"), Map.of()),
                "",
                "reachable('LargeBlockArmorBlock@0/0/-1') && !reachable('LargeBlockArmorBlock@-5/1/0')");
    }

    @Test
    void theRecordedGraphIsWhereRoutesLead() throws IOException {
        List<JsonNode> replies = replies("NavigationGraphTest");

        holds(
                SpaceRecordings.replay(List.of(replies.get(2)), Map.of("Observer.NavigationGraph", replies.get(3))),
                "navigation: graph",
                "entity('Large Grid 8086').children.filter(b, b.position.y == 0 && reachable(b.id)).size() == 40");
    }

    /** The blocks and the graph were recorded from the real game. The stand-in simulates the walking. */
    @ParameterizedTest
    @ValueSource(strings = {"cells", "graph"})
    void theRecordedMazeIsWalked(String navigation) throws IOException {
        List<JsonNode> replies = replies("MockableNavigationTest-navigateMaze");
        FakeSpaceGame game =
                new FakeSpaceGame(() -> FakeSpaceWorld.recorded(replies.get(2).get("result")));
        CommandRun run = SpaceEngineersTest.run(
                folder,
                (method, params) ->
                        method.equals("Observer.NavigationGraph") ? replies.get(3) : game.answer(method, params),
                "navigation: " + navigation,
                "- {name: maze, goal: [approach: MazeTarget, assert: agent.worldPosition.y > 54]}");
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
    }
}
