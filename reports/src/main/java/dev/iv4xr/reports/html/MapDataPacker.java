package dev.iv4xr.reports.html;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.heatmap.LevelMap;
import dev.iv4xr.reports.heatmap.Projection;
import dev.iv4xr.reports.output.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Packs the map of each test into the page. Many tests have the same ground, which goes in once. */
final class MapDataPacker {
    private final ResultsFolderReader results;
    private final DataBlocks blocks;
    private final Map<String, String> blocksById = new HashMap<>();

    MapDataPacker(ResultsFolderReader results, DataBlocks blocks) {
        this.results = results;
        this.blocks = blocks;
    }

    /** @param test one to which {@link TestDetails} has added its parts */
    void add(ObjectNode test) {
        for (String key : ResultsFolderReader.ofEachScene(test, "map")) {
            results.map(test, key, false)
                    .flatMap(map -> results.read(ResultsFolderReader.artifact(test, key), file -> part(map, file)))
                    .ifPresent(part -> test.withObjectProperty("parts").set(key, part));
        }
    }

    private JsonNode part(JsonNode map, Path file) throws IOException {
        String id = map.path("groundId").asText();
        if (!blocksById.containsKey(id)) {
            blocksById.put(id, blocks.pack(out -> Files.copy(file, out)));
        }
        return Projection.of(map)
                .addTo(Json.object(
                        "block",
                        blocksById.get(id),
                        "scene",
                        map.path("scene").asText(),
                        "floors",
                        map.get("floors"),
                        "level",
                        LevelMap.Level.of(map).id()));
    }
}
