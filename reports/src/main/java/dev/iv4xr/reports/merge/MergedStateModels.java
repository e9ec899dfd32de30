package dev.iv4xr.reports.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.TestFolderNames;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Merges the state models of a run's tests, where they extend the same file or are of the same game and start. */
final class MergedStateModels {

    /** @param file the one that its tests extend; empty if they name none */
    private record Joined(String file, Path spec, SpecTemplate origin, StateModel model, List<TestOutcome> tests) {}

    private final Map<Object, Joined> groups = new LinkedHashMap<>();

    /** @throws InvalidInputException if a model is unsound, or does not fit the others of its file */
    MergedStateModels(List<ShardFolder> shards) {
        Map<String, String> files = new HashMap<>();
        for (JsonNode use : shards.get(0).assignment().path("models")) {
            use.path("tests")
                    .forEach(id -> files.put(id.asText(), use.path("file").asText()));
        }
        for (ShardFolder shard : shards) {
            for (TestOutcome test : shard.results().tests()) {
                String name = test.artifacts().get("model");
                if (name != null) {
                    add(test, shard.folder().resolve(name), shard.base(), files.getOrDefault(test.id(), ""));
                }
            }
        }
        groups.values().removeIf(group -> group.file.isEmpty() && group.tests.size() == 1);
    }

    private void add(TestOutcome test, Path path, Path base, String file) {
        // Paths are resolved from the shard's folder, so that they compare the same whether or not the project is here.
        StoredModel stored = StoredModel.read(path, new Secrets(), ResultLocation::follow);
        SpecTemplate origin = stored.origin();
        Map<String, Object> start = new TreeMap<>(origin.test());
        start.remove("seed");
        // The spec form has only the params that the start depends on, and paths that are the same on every machine.
        Object key = file.isEmpty()
                ? List.of(
                        origin.spec("", List.of(start), base), stored.snapshot().abstraction())
                : file;
        Joined group = groups.get(key);
        if (group == null) {
            groups.put(
                    key,
                    new Joined(
                            file,
                            Objects.requireNonNullElse(stored.spec(), path),
                            origin,
                            new StateModel(stored.snapshot()),
                            new ArrayList<>(List.of(test))));
            return;
        }
        stored.mismatch(new StoredModel(group.origin, ModelSnapshot.empty(group.model.abstraction())))
                .ifPresent(problem -> {
                    throw new InvalidInputException(
                            null, "the model " + path + " cannot join the others of " + file + ": it " + problem);
                });
        group.model.merge(stored.snapshot());
        origin.derive().forEach(group.origin.derive()::putIfAbsent);
        group.tests.add(test);
    }

    /** Writes each, and lists it in the array. */
    void write(OutputFolder folder, ArrayNode list) throws IOException {
        Set<String> taken = new HashSet<>();
        for (Joined group : groups.values()) {
            String stem = TestFolderNames.plain(
                    group.file.isEmpty() ? group.tests.get(0).name() : group.file.replaceAll(".*[/\\\\]|\\.json$", ""));
            String name = stem;
            for (int i = 2; !taken.add(name); i++) {
                name = stem + "-" + i;
            }
            String path = "models/" + name + ".json";
            // Its parts were masked as the shards wrote them.
            String json = new StoredModel(group.origin, group.model.snapshot())
                    .json(new ResultLocation(group.spec, folder.root().resolve("models")), new Secrets());
            folder.write(path, out -> out.write(json.getBytes(StandardCharsets.UTF_8)));
            ObjectNode entry = list.addObject().put("path", path);
            if (!group.file.isEmpty()) {
                entry.put("extends", group.file);
            }
            group.tests.stream().map(TestOutcome::id).sorted().forEach(entry.putArray("tests")::add);
        }
    }
}
