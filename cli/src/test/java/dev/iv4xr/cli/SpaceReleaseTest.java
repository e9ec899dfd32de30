package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the methods of the plugin's release 0.9.0. */
class SpaceReleaseTest {
    private static final Set<String> LATER = Set.of(
            "Admin.Ping",
            "Admin.Character.UpdateHealth",
            "Character.SetHelmet",
            "Character.SetLight",
            "Observer.DownloadScreenshotBase64");

    @TempDir
    Path folder;

    private final SpaceGame game = new SpaceGame(() -> SpaceWorld.of("@..C"));
    private boolean helmet;

    private Object answer(String method, JsonNode params) {
        if (LATER.contains(method)) {
            ObjectNode reply = SpaceWorld.JSON.createObjectNode().put("jsonrpc", "2.0");
            reply.putObject("error").put("code", -32601).put("message", "Method not found");
            return reply;
        }
        if (method.equals("Character.SwitchHelmet")) {
            helmet = !helmet;
            return game.answer(
                    "Character.SetHelmet", SpaceWorld.JSON.createObjectNode().put("enabled", helmet));
        }
        return method.equals("Observer.NavigationGraph")
                ? Map.of("Nodes", List.of(Map.of("Id", 0)))
                : game.answer(method, params);
    }

    @Test
    void whatItHasWorksAndWhatItLacksIsAnError() throws IOException {
        CommandRun run = SpacePlugin.run(folder, this::answer, "", """
                - {name: helmet, goal: [{act: helmet}, {act: helmet}, {assert: agent.helmetEnabled}]}
                - {name: light, goal: {must-fail: {act: light}}}
                - {name: bad, goal: {fail: bad}}
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).startsWith("environment: the game's plugin has no 'Character.SetLight'");
        assertThat(run.test(2).get("warnings")).isEmpty();
    }

    @Test
    void itsGraphIsRefused() throws IOException {
        CommandRun run =
                SpacePlugin.run(folder, this::answer, "navigation: graph", "- {name: t, goal: {approach: Crate}}");

        assertThat(run.verdict(0)).startsWith("environment: ").contains("use 'navigation: cells'");
    }
}
