package dev.iv4xr.reports.artifact;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.heatmap.LevelMap;
import dev.iv4xr.reports.heatmap.Projection;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** map.json, for the report and for the heatmap of all tests on a level. */
final class MapFile implements Artifact {
    private static final int LONGEST_NAME = 30;
    /** Any other option is as likely to be a difficulty or a switch. */
    private static final List<String> NAMING_OPTIONS = List.of("level", "map", "scene", "world", "scenario");

    private final OutputFolder folder;
    private final String name;
    private final JsonNode sut;
    private final WalkedScene walked;
    private final Event.SceneEntered scene;
    private final Projection projection;
    /** A square for each place where a search has stood, in a scene whose game describes no ground. */
    private final Map<List<Double>, List<Vec3>> reached = new LinkedHashMap<>();

    MapFile(OutputFolder folder, String prefix, Event.TestOrigin origin, Event.SceneEntered scene, WalkedScene walked) {
        this.scene = scene;
        this.walked = walked;
        projection = walked.projection();
        this.folder = folder;
        name = prefix + "map.json";
        sut = Json.tree(origin.sut());
    }

    @Override
    public void on(Event event) {
        if (event instanceof Event.GroundReached ground && scene.layout().equals(Layout.NONE)) {
            double half = ground.size() / 2;
            for (Vec3 point : ground.points()) {
                reached.putIfAbsent(
                        List.of(
                                Math.floor(point.x() / ground.size()),
                                Math.floor(point.y() / half),
                                Math.floor(point.z() / ground.size())),
                        List.of(
                                point.plus(-half, 0, -half),
                                point.plus(half, 0, -half),
                                point.plus(half, 0, half),
                                point.plus(-half, 0, half)));
            }
        }
    }

    @Override
    public Map<String, String> finish() throws IOException {
        Event.SceneEnded drawn = reached.isEmpty()
                ? walked.drawn()
                : walked.drawnOn(Mesh.ofQuads(
                        reached.values().stream().flatMap(List::stream).toList(), 0));
        ObjectNode map = new LevelMap(
                        level(scene.layout()), projection, walked.heatmap().floors(), drawn.entities(), drawn.ground())
                .json();
        map.put("scene", scene.scene());
        folder.write(name, Json.compact(map));
        return Map.of("map", name);
    }

    /** Identifies the level by its ground, or where the game gives none in advance, by how the game was started. */
    private LevelMap.Level level(Layout given) {
        List<Vec3> points =
                given instanceof Mesh mesh ? mesh.vertices() : given instanceof Graph graph ? graph.nodes() : List.of();
        List<String> options = texts(sut.path("with"));
        List<String> files = options.stream()
                .filter(MapFile::isPath)
                .map(MapFile::withoutFolder)
                .toList();
        String connector = sut.path("connector").asText();
        List<String> marks = new ArrayList<>(List.of(connector));
        marks.addAll(files);
        if (!scene.scene().isEmpty()) {
            marks.add(scene.scene());
        }
        if (projection.isFlat()) { // Heatmaps can be added up only if their cells are the same.
            marks.add(projection.addTo(Json.object()).toString());
        }
        if (points.isEmpty()) {
            Stream.concat(options.stream(), texts(sut.path("launch").path("command")).stream())
                    .map(MapFile::withoutFolder)
                    .forEach(marks::add);
        }
        String id = HexFormat.of().toHexDigits(Long.hashCode(LevelMap.digest(points)) + marks.hashCode());
        Map<String, String> named = shortOptions();
        return Stream.of(
                        Stream.of(scene.scene()),
                        NAMING_OPTIONS.stream().flatMap(key -> Stream.ofNullable(named.get(key))),
                        Stream.of(files.stream().filter(MapFile::isName).collect(Collectors.joining(", "))))
                .flatMap(names -> names)
                .filter(MapFile::isName)
                .findFirst()
                .map(title -> new LevelMap.Level(id, title, null))
                .orElseGet(() -> new LevelMap.Level(
                        id,
                        connector,
                        named.entrySet().stream()
                                .map(option -> option.getKey() + ": " + option.getValue())
                                .toList()));
    }

    /** An option may hold a whole map, which is no name. */
    private Map<String, String> shortOptions() {
        Map<String, String> options = new TreeMap<>();
        sut.path("with").forEachEntry((key, value) -> {
            String text = value.isTextual() ? Secrets.withoutLabels(value.asText()) : "";
            if (isName(withoutFolder(text)) && (isPath(text) || text.length() <= LONGEST_NAME)) {
                options.put(key, withoutFolder(text));
            }
        });
        return options;
    }

    private static boolean isName(String text) {
        return !text.matches("\\.*") && !text.contains("\n");
    }

    private static List<String> texts(JsonNode values) {
        return values.valueStream()
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .map(Secrets::withoutLabels)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static boolean isPath(String text) {
        return text.matches("(?s)\\.{0,2}/.*") || text.startsWith(":/", 1);
    }

    /** Each machine of a run may have its checkout elsewhere. */
    private static String withoutFolder(String text) {
        return isPath(text) ? text.substring(text.lastIndexOf('/') + 1) : text;
    }
}
