package dev.iv4xr.reports.heatmap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.reports.output.Json;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * map.json: the level that a test played, as far as it came to know it.
 *
 * @param floors the heights at which its agents walked
 * @param entities as they were last seen, without their properties
 */
public record LevelMap(Level level, Collection<Long> floors, List<Entity> entities, Mesh ground) {
    public static final String GROUND = "ground";
    public static final int VERSION = 1;

    /** @param id the same for all tests on this level, on any machine */
    public record Level(String id, String name) {
        public static Level of(JsonNode map) {
            return new Level(
                    map.path("level").path("id").asText(),
                    map.path("level").path("name").asText());
        }
    }

    /** A hash of the points, rounded to three decimals. */
    public static long digest(List<Vec3> points) {
        long digest = points.size();
        for (Vec3 point : points) {
            for (double coordinate : new double[] {point.x(), point.y(), point.z()}) {
                digest = new SplittableRandom(digest + Math.round(1000 * coordinate)).nextLong();
            }
        }
        return digest;
    }

    public ObjectNode json() {
        return Json.object(
                "version",
                VERSION,
                "level",
                Json.object("id", level.id, "name", level.name),
                "floors",
                floors,
                "entities",
                entities.stream().map(LevelMap::json).toList(),
                "groundId",
                HexFormat.of()
                        .toHexDigits(digest(ground.vertices())
                                + Arrays.hashCode(ground.indices())
                                + Double.hashCode(ground.inset())),
                GROUND,
                Json.object(
                        "inset", ground.inset(),
                        "vertices",
                                ground.vertices().stream().map(LevelMap::json).toList(),
                        "triangles", Arrays.stream(ground.indices()).boxed().toList()));
    }

    private static JsonNode json(Entity entity) {
        return Json.object(
                "id", entity.id(),
                "type", entity.type(),
                "at", json(entity.position()),
                "min", json(entity.bounds().min()),
                "max", json(entity.bounds().max()),
                "roles", entity.roles().stream().map(LevelMap::word).sorted().toList());
    }

    private static List<Double> json(Vec3 point) {
        Vec3 rounded = point.rounded();
        return List.of(rounded.x(), rounded.y(), rounded.z());
    }

    private static String word(Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }

    /** From a file that may have been read without its ground. */
    public static LevelMap of(JsonNode map) throws IOException {
        JsonNode ground = map.path(GROUND);
        List<Vec3> vertices =
                ground.path("vertices").valueStream().map(LevelMap::point).toList();
        int[] indices = ground.path("triangles")
                .valueStream()
                .mapToInt(index -> (int) index.asLong())
                .toArray();
        if (Arrays.stream(indices).anyMatch(index -> index < 0 || index >= vertices.size())) {
            throw new IOException("it is damaged");
        }
        return new LevelMap(
                Level.of(map),
                map.path("floors").valueStream().map(JsonNode::asLong).toList(),
                map.path("entities").valueStream().map(LevelMap::entity).toList(),
                new Mesh(vertices, indices, ground.path("inset").asDouble()));
    }

    private static Entity entity(JsonNode entity) {
        List<String> roles =
                entity.path("roles").valueStream().map(JsonNode::asText).toList();
        return new Entity(
                entity.path("id").asText(),
                entity.path("type").asText(),
                point(entity.path("at")),
                new Box(point(entity.path("min")), point(entity.path("max"))),
                Stream.of(Role.values())
                        .filter(role -> roles.contains(word(role)))
                        .collect(Collectors.toSet()),
                Map.of(),
                List.of());
    }

    private static Vec3 point(JsonNode numbers) {
        double[] point = Arrays.copyOf(
                numbers.valueStream().mapToDouble(JsonNode::asDouble).toArray(), 3);
        return new Vec3(point[0], point[1], point[2]);
    }
}
