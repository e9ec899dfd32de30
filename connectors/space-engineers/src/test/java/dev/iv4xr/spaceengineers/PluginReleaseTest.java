package dev.iv4xr.spaceengineers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceWorld;
import dev.iv4xr.testkit.GameDriver;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Against the methods of the plugin's release 0.9.0. */
class PluginReleaseTest {
    private static final Set<String> LATER = Set.of(
            "Admin.Ping",
            "Admin.Character.UpdateHealth",
            "Character.SetHelmet",
            "Character.SetLight",
            "Observer.DownloadScreenshotBase64");

    @RegisterExtension
    final SpaceFixtures fixtures = new SpaceFixtures();

    private final FakeSpaceGame game = new FakeSpaceGame(() -> FakeSpaceWorld.of("@..C"));
    private boolean helmet;

    private Object answer(String method, JsonNode params) {
        if (LATER.contains(method)) {
            ObjectNode reply = FakeSpaceWorld.JSON.createObjectNode().put("jsonrpc", "2.0");
            reply.putObject("error").put("code", -32601).put("message", "Method not found");
            return reply;
        }
        if (method.equals("Character.SwitchHelmet")) {
            helmet = !helmet;
            return game.answer(
                    "Character.SetHelmet",
                    FakeSpaceWorld.JSON.createObjectNode().put("enabled", helmet));
        }
        return method.equals("Observer.NavigationGraph")
                ? Map.of("Nodes", List.of(Map.of("Id", 0)))
                : game.answer(method, params);
    }

    @Test
    void whatItHasWorksAndWhatItLacksIsAnError() {
        try (GameDriver driver = fixtures.of(this::answer).start()) {
            assertThat(driver.act("helmet", Map.of())).isEqualTo(Outcome.DONE);
            assertThat(driver.act("helmet", Map.of())).isEqualTo(Outcome.DONE);
            assertThat(driver.view().self().properties()).containsEntry("helmetEnabled", true);
            assertThat(driver.session().screenshot("player")).isEmpty();
            SpaceFixtures.assertUnavailable(
                    () -> driver.act("light", Map.of()), "the game's plugin has no 'Character.SetLight'");
        }
    }

    @Test
    void itsGraphIsRefused() {
        SpaceFixtures.assertUnavailable(
                fixtures.of(this::answer).option("navigation", "graph")::start, "use 'navigation: cells'");
    }
}
