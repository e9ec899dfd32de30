package dev.iv4xr.spaceengineers.wire;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.socket.json.Json;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads the plugin's results. Only ids and poses must be there: its versions differ in all else. */
final class Replies {
    /** These have a better form among the properties, or mean nothing to a test. */
    private static final Set<String> HIDDEN =
            Set.of("Id", "Name", "DisplayName", "InScene", "Movement", "MovementFlags");

    private static final Set<Object> NOT_NUMBERS = Set.of("NaN", "Infinity", "-Infinity");
    /** In metres, from corner to corner. Each cell of a block is visited, and the game's own have a few hundred at most. */
    private static final double LARGEST_BLOCK = 100;

    private static final int STANCE_BITS = 15;
    private static final List<Astronaut.Stance> STANCES = List.of(Astronaut.Stance.values());

    private Replies() {}

    static String reason(Json error) {
        Json data = error.get("data");
        return (data.has("Message") && data.get("Message").exists() ? data.get("Message") : error.get("message"))
                .text();
    }

    static Scene scene(Json json) {
        Set<String> keys = new HashSet<>();
        return new Scene(astronaut(json.get("Character")), json.get("Grids").list(grid -> structure(grid, keys)));
    }

    static Astronaut astronaut(Json json) {
        Map<String, Object> properties = scalars(json);
        Astronaut.Stance stance = stance(json);
        properties.put("state", stance.name().toLowerCase(Locale.ROOT));
        if (json.get("Inventory").exists()) {
            properties.put("inventory", inventory(json.get("Inventory")));
        }
        return new Astronaut(
                pose(json),
                vectorOrZero(json.get("Velocity")),
                vectorOrZero(json.get("Gravity")),
                Math.toRadians(number(json.get("HeadLocalXAngle"), 0)),
                stance,
                json.get("JetpackRunning").is(true),
                json.get("CurrentWeapon").exists(),
                json.get("TargetBlock").or("", block -> block.get("Id").text()),
                json.get("TargetUseObject").or(0, Replies::mainAction) == Block.OPERATE,
                properties);
    }

    private static Astronaut.Stance stance(Json json) {
        int number = (int) number(json.get("Movement"), STANCE_BITS) & STANCE_BITS;
        return number(json.get("Health"), 1) <= 0
                ? Astronaut.Stance.DEAD
                : STANCES.get(Math.min(number, STANCES.size() - 1));
    }

    private static Map<String, Double> inventory(Json json) {
        Map<String, Double> amounts = new TreeMap<>();
        for (Json item : json.get("Items").optionalList(it -> it)) {
            amounts.merge(type(item.get("Id")), number(item.get("Amount"), 0), Double::sum);
        }
        return amounts;
    }

    private static Structure structure(Json json, Set<String> keys) {
        Pose pose = pose(json);
        return new Structure(
                json.get("Id").text(),
                json.get("DisplayName").or("", Json::text).strip(),
                pose,
                vectorOrZero(json.get("Velocity")),
                cellSize(json.get("Blocks").list(it -> it), pose),
                json.get("Blocks").list(block -> block(block, keys)),
                scalars(json));
    }

    /** The plugin does not say, but any block away from the origin shows it. */
    private static double cellSize(List<Json> blocks, Pose grid) {
        boolean small = false;
        for (Json block : blocks) {
            double cells = Pose.length(vectorOrZero(block.get("GridPosition")));
            if (cells > 0) {
                small = vector(block.get("Position")).distanceTo(grid.position()) / cells < 1;
                break;
            }
            small = type(block.get("DefinitionId")).startsWith("Small");
        }
        return small ? Structure.SMALL : Structure.LARGE;
    }

    private static Block block(Json json, Set<String> keys) {
        Pose pose = pose(json);
        // Ids are short enough for two blocks of a large world to share one.
        StringBuilder key = new StringBuilder(json.get("Id").text());
        while (!keys.add(key.toString())) {
            key.append('+');
        }
        Vec3 first = json.get("MinPosition").or(pose.position(), Replies::vector);
        Vec3 last = json.get("MaxPosition").or(pose.position(), Replies::vector);
        if (!(first.distanceTo(last) <= LARGEST_BLOCK)) {
            throw json.get("MaxPosition").expected("within 100 m of MinPosition");
        }
        return new Block(
                key.toString(),
                category(json.get("DefinitionId")),
                type(json.get("DefinitionId")),
                first,
                last,
                pose.forward(),
                json.get("UseObjects").optionalList(Replies::mainAction),
                scalars(json));
    }

    private static int mainAction(Json handle) {
        return (int) number(handle.get("PrimaryAction"), 0);
    }

    private static String category(Json definition) {
        return definition.get("Id").text().replace("MyObjectBuilder_", "");
    }

    private static String type(Json definition) {
        String subtype = definition.get("Type").or("", Json::text);
        return subtype.isEmpty() ? category(definition) : subtype;
    }

    /** A number that is not finite is left out, so that a check of it fails rather than compares. */
    private static Map<String, Object> scalars(Json json) {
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

    private static Pose pose(Json json) {
        return new Pose(
                vector(json.get("Position")),
                direction(json.get("OrientationForward")),
                direction(json.get("OrientationUp")));
    }

    /** A longer one would scale all that is placed by it. */
    private static Vec3 direction(Json json) {
        Vec3 direction = vector(json);
        if (direction.dot(direction) > 2) {
            throw json.expected("a direction of length 1");
        }
        return direction;
    }

    private static Vec3 vector(Json json) {
        return new Vec3(
                json.get("X").number(), json.get("Y").number(), json.get("Z").number());
    }

    private static Vec3 vectorOrZero(Json json) {
        return json.or(
                Vec3.ZERO, it -> new Vec3(number(it.get("X"), 0), number(it.get("Y"), 0), number(it.get("Z"), 0)));
    }

    private static double number(Json json, double fallback) {
        return json.scalar().orElse(fallback) instanceof Number number ? number.doubleValue() : fallback;
    }
}
