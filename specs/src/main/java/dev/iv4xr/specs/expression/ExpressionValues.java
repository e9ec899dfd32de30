package dev.iv4xr.specs.expression;

import com.google.common.primitives.UnsignedLong;
import dev.iv4xr.engine.agent.Coordinates;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.engine.world.WholeNumbers;
import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts what expressions give into what steps need. */
public final class ExpressionValues {
    /** A loop that doubles a variable would otherwise fill the memory. */
    private static final int MAX_SIZE = 1_000_000;

    /** A value has the wrong type for the place where it is used. */
    public static final class BadValueException extends RuntimeException {
        public BadValueException(String message) {
            super(message, null, false, false);
        }
    }

    private ExpressionValues() {}

    /** Converts to plain Java values, which hold nothing of CEL or of the present cycle and so can be stored. */
    static Object plain(Object value) {
        return value instanceof Boolean || value instanceof Double ? value : plain(value, new int[1], 0);
    }

    private static Object plain(Object value, int[] size, int depth) {
        size[0] += value instanceof String text ? 1 + text.length() : 1;
        if (size[0] > MAX_SIZE || depth > 100) {
            throw new BadValueException(
                    "its value is past the limit of one million items and characters, or 100 levels");
        }
        if (value instanceof TrackedMap view && view.entity() != null) {
            return new EntityRef(view.entity());
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> copy = new TreeMap<>();
            map.forEach((key, item) -> copy.put(String.valueOf(key), plain(item, size, depth + 1)));
            return copy;
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(item -> plain(item, size, depth + 1)).toList();
        }
        if (value instanceof UnsignedLong unsigned) {
            return unsigned.longValue() < 0 ? unsigned.bigIntegerValue() : (Object) unsigned.longValue();
        }
        if (value instanceof Boolean || value instanceof String || value instanceof Number) {
            return value;
        }
        throw new BadValueException("it gives a value that is no number, text, truth value, list or map");
    }

    /** CEL has its own type for the whole numbers from 2^63 on. */
    static Object forCel(Object value) {
        if (value instanceof BigInteger whole) {
            return UnsignedLong.valueOf(whole);
        }
        if (!holdsUnsigned(value)) {
            return value;
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new HashMap<>();
            map.forEach((key, item) -> copy.put(key, forCel(item)));
            return copy;
        }
        return ((List<?>) value).stream().map(ExpressionValues::forCel).toList();
    }

    private static boolean holdsUnsigned(Object value) {
        if (value instanceof Map<?, ?> map) {
            return !(map instanceof TrackedMap) && map.values().stream().anyMatch(ExpressionValues::holdsUnsigned);
        }
        return value instanceof List<?> list
                ? list.stream().anyMatch(ExpressionValues::holdsUnsigned)
                : value instanceof BigInteger;
    }

    /** As {@link #number}, but a large whole number keeps all its digits. */
    public static Number exactNumber(Object value) {
        return value instanceof Number whole && !(value instanceof Double)
                ? WholeNumbers.canonical(whole)
                : (Number) number(value);
    }

    public static String id(Object value) {
        if (value instanceof EntityRef
                || value instanceof String
                || value instanceof Long
                || value instanceof BigInteger) {
            return value.toString();
        }
        throw new BadValueException(show(value) + " is no id");
    }

    /** From a list of two or three numbers, from a map with x, y and perhaps z, or from an entity or its id. */
    public static Coordinates position(Object value, Function<String, Coordinates> entityPosition) {
        if (value instanceof EntityRef || value instanceof String) {
            return entityPosition.apply(value.toString());
        }
        if (value instanceof Map<?, ?> map && map.get("position") != null) {
            return position(map.get("position"), entityPosition);
        }
        List<?> parts = value instanceof Map<?, ?> map
                ? Stream.of("x", "y", "z")
                        .filter(axis -> !axis.equals("z") || map.containsKey(axis))
                        .map(map::get)
                        .toList()
                : value instanceof List<?> list ? list : List.of();
        if ((parts.size() == 2 || parts.size() == 3)
                && parts.stream()
                        .allMatch(part -> part instanceof Number number && Math.abs(number.doubleValue()) < 1e9)) {
            return new Coordinates(parts.stream().map(ExpressionValues::number).toList());
        }
        throw new BadValueException(show(value) + " is no position; give [x, y, z] or an entity");
    }

    static double number(Object value) {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw new BadValueException(show(value) + " is no number");
    }

    public static double positive(Object value) {
        if (number(value) <= 0) {
            throw new BadValueException(show(value) + " is not above 0");
        }
        return number(value);
    }

    public static long count(Object value) {
        double number = number(value);
        if (number < 0 || number != Math.rint(number)) {
            throw new BadValueException(show(value) + " is not a whole number, 0 or more");
        }
        return (long) number;
    }

    public static boolean truth(Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw new BadValueException(show(value) + " is not true or false");
    }

    /** Formats a value for a message. */
    public static String show(Object value) {
        String text;
        if (value instanceof Double number) {
            // Keeps all digits where rounding would hide why a comparison failed.
            text = number == Math.rint(number) ? Numbers.text(number) : number.toString();
        } else if (value instanceof List<?> list) {
            text = list.stream()
                    .limit(20)
                    .map(ExpressionValues::show)
                    .collect(Collectors.joining(", ", "[", list.size() > 20 ? ", ...]" : "]"));
        } else if (value instanceof Map<?, ?> map) {
            text = map.entrySet().stream()
                    .limit(20)
                    .map(entry -> entry.getKey() + ": " + show(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else {
            text = value instanceof String ? "'" + value + "'" : value.toString();
        }
        return text.length() > 300 ? text.substring(0, 300) + "..." : text;
    }
}
