package dev.iv4xr.socket.bridge;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.socket.json.JsonLines;
import dev.iv4xr.socket.json.StrictJson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads and writes the protocol's points, ids, durations, options and arguments. */
final class ProtocolValues {
    /** Larger coordinates would overflow the indices of the engine's grid. */
    static final double MAX_COORDINATE = 1e7;

    private static final double MAX_SECONDS = 1e6;

    private ProtocolValues() {}

    static Vec3 point(StrictJson json) {
        return triple(json, -MAX_COORDINATE, MAX_COORDINATE);
    }

    /** Allows NaN: such a position is a bug in the game for an oracle to report, not a protocol error. */
    static Vec3 position(StrictJson json) {
        requireThree(json);
        return position(json, 0);
    }

    /** Reads the three numbers from an index of an array. */
    static Vec3 position(StrictJson json, int from) {
        return new Vec3(coordinate(json.at(from)), coordinate(json.at(from + 1)), coordinate(json.at(from + 2)));
    }

    private static double coordinate(StrictJson json) {
        return json.isNonFinite() ? Double.NaN : json.number(-MAX_COORDINATE, MAX_COORDINATE);
    }

    static Vec3 triple(StrictJson json, double least, double most) {
        requireThree(json);
        return new Vec3(
                json.at(0).number(least, most),
                json.at(1).number(least, most),
                json.at(2).number(least, most));
    }

    static void requireThree(StrictJson json) {
        if (json.size() != 3) {
            throw json.expected("an array of 3 numbers");
        }
    }

    static String id(StrictJson json) {
        if (json.text().isEmpty()) {
            throw json.invalid("must not be empty");
        }
        return json.text();
    }

    static String uniqueId(StrictJson json, Set<String> ids, String owner) {
        String id = id(json);
        if (!ids.add(id)) {
            throw json.invalid("repeats " + JsonLines.quoted(id) + "; each " + owner + " needs an id of its own");
        }
        return id;
    }

    static <T> T choice(StrictJson json, Map<String, T> choices) {
        T chosen = choices.get(json.text());
        if (chosen == null) {
            throw json.invalid("is " + JsonLines.quoted(json.text()) + "; "
                    + Names.suggest(json.text(), new TreeSet<>(choices.keySet())));
        }
        return chosen;
    }

    /** Maps each constant's name in lower case, which is its word in the protocol, to the constant. */
    static <E extends Enum<E>> Map<String, E> words(Set<E> constants) {
        return constants.stream().collect(Collectors.toMap(it -> it.name().toLowerCase(Locale.ROOT), it -> it));
    }

    static Duration duration(StrictJson json) {
        return Duration.ofNanos(Math.round(json.number(1e-6, MAX_SECONDS) * 1e9));
    }

    static Object read(Parameter.Type type, StrictJson json) {
        return switch (type) {
            case TEXT, PATH, PROGRAM -> json.text();
            case NUMBER -> json.exactNumber();
            case POSITIVE_NUMBER -> json.number();
            case BOOLEAN -> json.bool();
            case DURATION -> duration(json);
            case POSITION -> point(json);
            case TEXT_MAP, PATH_MAP -> json.properties();
        };
    }

    static Map<String, Object> write(Arguments arguments) {
        Map<String, Object> members = new LinkedHashMap<>();
        arguments.values().forEach((name, value) -> members.put(name, write(value)));
        return members;
    }

    static Object write(Object value) {
        if (value instanceof Vec3 point) {
            return List.of(point.x(), point.y(), point.z());
        }
        if (value instanceof Duration time) {
            return time.getSeconds() + time.getNano() / 1e9;
        }
        // A game that reads "count": 3.0 into an integer would refuse it.
        if (value instanceof Double number && number == Math.rint(number) && !WholeNumbers.isLarge(number)) {
            return number.longValue();
        }
        return value instanceof Path path ? path.toAbsolutePath().normalize().toString() : value;
    }
}
