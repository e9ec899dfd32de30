package dev.iv4xr.spaceengineers.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.world.Grid.Cell;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One grid for {@link FakeSpaceGame}. It is worked out with y up, and reported along whatever axes it has. */
public final class FakeSpaceWorld {
    public static final ObjectMapper JSON = new ObjectMapper();
    public static final Vec3 UP = new Vec3(0, 1, 0);
    public static final Vec3 NORTH = new Vec3(0, 0, -1);
    private static final double SIDE = 2.5;

    public final Map<Cell, ObjectNode> blocks = new LinkedHashMap<>();
    public final ObjectNode grid;
    public Vec3 start = Vec3.ZERO;
    public double gravity = 9.81;
    /** Whether there is ground at the height 0 that is no block. */
    public boolean planet;

    private final Vec3 origin;
    private final List<Vec3> axes;
    private int lastId = 7000;

    private FakeSpaceWorld(Vec3 origin, Vec3 right, Vec3 up) {
        this.origin = origin;
        axes = List.of(right, up, cross(right, up));
        grid = posed(centre(new Cell(0, 0, 0)), NORTH, UP)
                .put("Id", "140737488355328001")
                .put("DisplayName", "Base");
    }

    /**
     * A floor, askew and far from the game's origin, under each character but a space. On it are the start {@code @},
     * walls {@code #}, stairs {@code /}, a {@code C}rate, a {@code S}eat, a {@code D}oor, and a {@code L}ocked one that only the
     * {@code B}utton moves. A {@code P}erch hangs two cells up.
     */
    public static FakeSpaceWorld of(String... rows) {
        FakeSpaceWorld world =
                new FakeSpaceWorld(new Vec3(5200, -310, 77), new Vec3(0.6, 0.8, 0), new Vec3(-0.48, 0.36, 0.8));
        for (int z = 0; z < rows.length; z++) {
            for (int x = 0; x < rows[z].length(); x++) {
                if (rows[z].charAt(x) != ' ') {
                    world.add(new Cell(x, -1, z), "CubeBlock", "LargeBlockArmorBlock");
                    world.furnish(new Cell(x, 0, z), rows[z].charAt(x));
                }
            }
        }
        return world;
    }

    private void furnish(Cell cell, char sign) {
        switch (sign) {
            case '@' -> start = centre(cell).plus(0.3, -SIDE / 2, -0.2);
            case '#' -> add(cell, "CubeBlock", "LargeBlockArmorBlock");
            case '/' -> add(cell, "CubeBlock", "LargeStairs");
            case 'C' -> named(cell, "CargoContainer", "LargeBlockSmallContainer", "Crate", 4);
            case 'S' -> named(cell, "Cockpit", "LargeBlockCockpit", "Seat", 1);
            case 'D' -> named(cell, "Door", "", "Door", 1).put("Open", false);
            case 'L' -> named(cell, "Door", "", "Vault", 1).put("Open", false).put("AnyoneCanUse", false);
            case 'B' -> named(cell, "ButtonPanel", "ButtonPanelLarge", "Button", 2, 1);
            case 'P' -> named(cell.plus(0, 2, 0), "Beacon", "LargeBlockBeacon", "Perch", 2);
            default -> {}
        }
    }

    /** The first grid of a recorded reply, which lies along the game's axes with z up. */
    public static FakeSpaceWorld recorded(JsonNode scene) {
        FakeSpaceWorld world = new FakeSpaceWorld(new Vec3(0, 0, SIDE / 2), new Vec3(1, 0, 0), new Vec3(0, 0, 1));
        world.grid.setAll((ObjectNode) scene.at("/Grids/0"));
        for (JsonNode block : world.grid.remove("Blocks")) {
            // What a walk does not need would double the time of each cycle.
            ObjectNode lean = ((ObjectNode) block)
                    .retain(
                            "Id",
                            "DefinitionId",
                            "CustomName",
                            "Open",
                            "Position",
                            "OrientationForward",
                            "OrientationUp");
            world.blocks.put(cell(world.inner(block.get("Position"))), lean);
        }
        Vec3 feet = world.inner(scene.at("/Character/Position"));
        world.start = new Vec3(feet.x(), 0, feet.z());
        return world;
    }

    public ObjectNode add(Cell cell, String category, String type) {
        ObjectNode block = posed(centre(cell), NORTH, UP).put("Id", String.valueOf(lastId++));
        block.putObject("DefinitionId").put("Id", "MyObjectBuilder_" + category).put("Type", type);
        block.set("MinPosition", block.get("Position"));
        block.set("MaxPosition", block.get("Position"));
        block.set("GridPosition", written(new Vec3(cell.x(), cell.y(), cell.z())));
        blocks.put(cell, block.put("Integrity", 2500.0).put("MaxIntegrity", 2500.0));
        return block;
    }

    private ObjectNode named(Cell cell, String category, String type, String name, int... actions) {
        ObjectNode block = add(cell, category, type).put("CustomName", name).put("Working", true);
        ArrayNode handles = block.putArray("UseObjects");
        for (int action : actions) {
            handles.addObject().put("PrimaryAction", action);
        }
        return block;
    }

    /** Null if there is none. */
    public ObjectNode find(String field, String value) {
        return blocks.values().stream()
                .filter(block -> block.path(field).asText().equals(value))
                .findFirst()
                .orElse(null);
    }

    /** What a point is inside of, or null. A door has a thin leaf, and posts that stay when it opens. */
    public ObjectNode at(Vec3 point) {
        ObjectNode block = blocks.get(cell(point));
        if (block == null || !block.has("Open")) {
            return block;
        }
        Vec3 offset = point.minus(centre(cell(point)));
        return Math.abs(offset.z()) < 0.25 && (!block.get("Open").asBoolean() || Math.abs(offset.x()) > 0.7)
                ? block
                : null;
    }

    /** As the plugin makes it: level, outward from under the feet, and not through a closed door. */
    public ObjectNode graph(Vec3 feet) {
        ObjectNode graph = JSON.createObjectNode();
        ArrayNode nodes = graph.putArray("Nodes");
        Set<Cell> met = new HashSet<>();
        Deque<Cell> queue = new ArrayDeque<>(List.of(cell(feet.plus(0, -1, 0))));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            ObjectNode above = blocks.get(cell.plus(0, 1, 0));
            if (met.add(cell)
                    && blocks.containsKey(cell)
                    && (above == null || above.path("Open").asBoolean())) {
                nodes.addObject().set("Id", blocks.get(cell).get("Id"));
                queue.addAll(List.of(cell.plus(1, 0, 0), cell.plus(-1, 0, 0), cell.plus(0, 0, 1), cell.plus(0, 0, -1)));
            }
        }
        return graph;
    }

    public static Cell cell(Vec3 point) {
        return new Cell((int) Math.round(point.x() / SIDE), (int) Math.floor(point.y() / SIDE), (int)
                Math.round(point.z() / SIDE));
    }

    public static Vec3 centre(Cell cell) {
        return new Vec3(cell.x(), cell.y() + 0.5, cell.z()).times(SIDE);
    }

    public ObjectNode posed(Vec3 position, Vec3 forward, Vec3 up) {
        ObjectNode entity = JSON.createObjectNode();
        entity.set("Position", written(origin.plus(turned(position))));
        entity.set("OrientationForward", written(turned(forward)));
        entity.set("OrientationUp", written(turned(up)));
        return entity;
    }

    public Vec3 turned(Vec3 inner) {
        return axes.get(0)
                .times(inner.x())
                .plus(axes.get(1).times(inner.y()))
                .plus(axes.get(2).times(inner.z()));
    }

    public Vec3 inner(JsonNode position) {
        Vec3 offset = vector(position).minus(origin);
        return new Vec3(offset.dot(axes.get(0)), offset.dot(axes.get(1)), offset.dot(axes.get(2)));
    }

    public static Vec3 vector(JsonNode json) {
        return new Vec3(
                json.required("X").asDouble(),
                json.required("Y").asDouble(),
                json.required("Z").asDouble());
    }

    public static ObjectNode written(Vec3 vector) {
        return JSON.createObjectNode().put("X", vector.x()).put("Y", vector.y()).put("Z", vector.z());
    }

    public static Vec3 cross(Vec3 a, Vec3 b) {
        return UP.times(a.z() * b.x() - a.x() * b.z())
                .plus(a.y() * b.z() - a.z() * b.y(), 0, a.x() * b.y() - a.y() * b.x());
    }
}
