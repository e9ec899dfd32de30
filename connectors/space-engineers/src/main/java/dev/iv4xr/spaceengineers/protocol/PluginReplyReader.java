package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.StrictJson;
import dev.iv4xr.spaceengineers.protocol.CharacterState.MovementState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads the plugin's results. Only ids and poses are required, since its versions differ in everything else. */
final class PluginReplyReader {
    /** These members are left out of the properties: they appear in a better form, or are useless to a test. */
    private static final Set<String> HIDDEN =
            Set.of("Id", "Name", "DisplayName", "InScene", "Movement", "MovementFlags");

    private static final Set<Object> NOT_NUMBERS = Set.of("NaN", "Infinity", "-Infinity");
    /** In metres, from corner to corner. It bounds the work per block, and the game's own blocks are far smaller. */
    private static final double MAX_BLOCK_SIZE = 100;

    private static final int STANCE_BITS = 15;
    private static final List<MovementState> STANCES = List.of(MovementState.values());

    private PluginReplyReader() {}

    static String errorText(StrictJson error) {
        StrictJson data = error.get("data");
        return (data.has("Message") && data.get("Message").exists() ? data.get("Message") : error.get("message"))
                .text();
    }

    static SpaceSnapshot snapshot(StrictJson json) {
        Set<String> keys = new HashSet<>();
        return new SpaceSnapshot(state(json.get("Character")), json.get("Grids").list(grid -> grid(grid, keys)));
    }

    static CharacterState state(StrictJson json) {
        Map<String, Object> properties = scalars(json);
        MovementState stance = stance(json);
        properties.put("state", stance.name().toLowerCase(Locale.ROOT));
        if (json.get("Inventory").exists()) {
            properties.put("inventory", inventory(json.get("Inventory")));
        }
        return new CharacterState(
                pose(json),
                vectorOrZero(json.get("Velocity")),
                vectorOrZero(json.get("Gravity")),
                Math.toRadians(number(json.get("HeadLocalXAngle"), 0)),
                stance,
                json.get("JetpackRunning").is(true),
                json.get("CurrentWeapon").exists(),
                json.get("TargetBlock").or("", block -> block.get("Id").text()),
                json.get("TargetUseObject").or(0, PluginReplyReader::mainAction) == CubeBlock.OPERATE,
                properties);
    }

    private static MovementState stance(StrictJson json) {
        int number = (int) number(json.get("Movement"), STANCE_BITS) & STANCE_BITS;
        return number(json.get("Health"), 1) <= 0
                ? MovementState.DEAD
                : STANCES.get(Math.min(number, STANCES.size() - 1));
    }

    private static Map<String, Double> inventory(StrictJson json) {
        Map<String, Double> amounts = new TreeMap<>();
        for (StrictJson item : json.get("Items").optionalList(it -> it)) {
            amounts.merge(type(item.get("Id")), number(item.get("Amount"), 0), Double::sum);
        }
        return amounts;
    }

    private static CubeGrid grid(StrictJson json, Set<String> keys) {
        SpacePose pose = pose(json);
        return new CubeGrid(
                json.get("Id").text(),
                json.get("DisplayName").or("", StrictJson::text).strip(),
                pose,
                vectorOrZero(json.get("Velocity")),
                cellSize(json.get("Blocks").list(it -> it), pose),
                json.get("Blocks").list(block -> block(block, keys)),
                scalars(json));
    }

    /** The plugin does not report the cell size, but the position of any block off the origin reveals it. */
    private static double cellSize(List<StrictJson> blocks, SpacePose grid) {
        boolean small = false;
        for (StrictJson block : blocks) {
            double cells = vectorOrZero(block.get("GridPosition")).length();
            if (cells > 0) {
                small = vector(block.get("Position")).distanceTo(grid.position()) / cells < 1;
                break;
            }
            small = type(block.get("DefinitionId")).startsWith("Small");
        }
        return small ? CubeGrid.SMALL : CubeGrid.LARGE;
    }

    private static CubeBlock block(StrictJson json, Set<String> keys) {
        SpacePose pose = pose(json);
        // The game's ids are so short that two blocks of a large world may share one.
        StringBuilder key = new StringBuilder(json.get("Id").text());
        while (!keys.add(key.toString())) {
            key.append('+');
        }
        Vec3 first = json.get("MinPosition").or(pose.position(), PluginReplyReader::vector);
        Vec3 last = json.get("MaxPosition").or(pose.position(), PluginReplyReader::vector);
        if (!(first.distanceTo(last) <= MAX_BLOCK_SIZE)) {
            throw json.get("MaxPosition").expected("within 100 m of MinPosition");
        }
        return new CubeBlock(
                key.toString(),
                category(json.get("DefinitionId")),
                type(json.get("DefinitionId")),
                first,
                last,
                pose.forward(),
                json.get("UseObjects").optionalList(PluginReplyReader::mainAction),
                scalars(json));
    }

    private static int mainAction(StrictJson handle) {
        return (int) number(handle.get("PrimaryAction"), 0);
    }

    private static String category(StrictJson definition) {
        return definition.get("Id").text().replace("MyObjectBuilder_", "");
    }

    private static String type(StrictJson definition) {
        String subtype = definition.get("Type").or("", StrictJson::text);
        return subtype.isEmpty() ? category(definition) : subtype;
    }

    /** A non-finite number is left out, so that a check on it fails with an error and does not compare with NaN. */
    private static Map<String, Object> scalars(StrictJson json) {
        Map<String, Object> values = new HashMap<>();
        for (String name : json.names()) {
            if (!name.isEmpty() && !HIDDEN.contains(name)) {
                json.get(name)
                        .scalar()
                        .filter(value -> name.startsWith("Custom") || !NOT_NUMBERS.contains(value))
                        .ifPresent(
                                value -> values.put(Character.toLowerCase(name.charAt(0)) + name.substring(1), value));
            }
        }
        return values;
    }

    private static SpacePose pose(StrictJson json) {
        return new SpacePose(
                vector(json.get("Position")),
                direction(json.get("OrientationForward")),
                direction(json.get("OrientationUp")));
    }

    /** A longer vector would scale every position that is computed from it. */
    private static Vec3 direction(StrictJson json) {
        Vec3 direction = vector(json);
        if (direction.dot(direction) > 2) {
            throw json.expected("a direction of length 1");
        }
        return direction;
    }

    private static Vec3 vector(StrictJson json) {
        return new Vec3(
                json.get("X").number(), json.get("Y").number(), json.get("Z").number());
    }

    private static Vec3 vectorOrZero(StrictJson json) {
        return json.or(
                Vec3.ZERO, it -> new Vec3(number(it.get("X"), 0), number(it.get("Y"), 0), number(it.get("Z"), 0)));
    }

    private static double number(StrictJson json, double fallback) {
        return json.scalar().orElse(fallback) instanceof Number number ? number.doubleValue() : fallback;
    }
}
