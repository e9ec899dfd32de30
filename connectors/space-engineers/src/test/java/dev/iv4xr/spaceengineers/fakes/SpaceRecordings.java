package dev.iv4xr.spaceengineers.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Replies that were recorded from the game, in the folder that IV4XR_DATA names. They hold no requests. */
public final class SpaceRecordings {
    private SpaceRecordings() {}

    public static Path folder() {
        return Path.of(System.getenv("IV4XR_DATA"), "space-engineers");
    }

    public static List<JsonNode> replies(String name) throws IOException {
        return FakeSpaceWorld.JSON
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(folder().resolve(name + ".jsonl").toFile())
                .readAll();
    }

    public static List<JsonNode> scenes(String name) throws IOException {
        return replies(name).stream()
                .filter(reply -> reply.path("result").has("Grids"))
                .toList();
    }

    /** Shows one scene in each cycle, and then stays at the last. */
    public static FakeSpacePlugin.Methods replay(List<JsonNode> scenes, Map<String, JsonNode> others) {
        // The first look only finds the reference frame.
        AtomicInteger looks = new AtomicInteger(-1);
        return (method, params) -> method.equals("Observer.ObserveBlocks")
                ? scenes.get(Math.max(0, Math.min(looks.getAndIncrement(), scenes.size() - 1)))
                : method.equals("Session.Info") ? Map.of("CurrentPath", "Base") : others.get(method);
    }
}
