package dev.iv4xr.engine.world;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each of a game's numbers a canonical form, so that equal numbers are equal objects. That is a {@code Double},
 * except for 64-bit whole numbers from 2^53 on, which a double would round. Those are a {@code Long}, or from 2^63 a
 * {@code BigInteger}.
 */
public final class WholeNumbers {
    private static final long FIRST_LARGE = 1L << 53;

    private WholeNumbers() {}

    /** Whether a double of this size may stand for more than one whole number. */
    public static boolean isLarge(Number number) {
        return Math.abs(number.doubleValue()) >= FIRST_LARGE;
    }

    public static Number canonical(Number number) {
        if (number instanceof BigInteger whole && isLarge(whole)) {
            if (whole.bitLength() < Long.SIZE) {
                return whole.longValue();
            }
            if (whole.signum() > 0 && whole.bitLength() == Long.SIZE) {
                return whole;
            }
        }
        if (number instanceof Double || (number instanceof Long && isLarge(number))) {
            return number;
        }
        return number.doubleValue();
    }

    /** Makes every number in a map canonical, at any depth. Returns the same map if they all are already. */
    public static Map<String, Object> canonical(Map<String, Object> values) {
        if (isCanonical(values)) {
            return values;
        }
        Map<String, Object> copy = new LinkedHashMap<>();
        values.forEach((name, value) -> copy.put(name, converted(value)));
        return copy;
    }

    private static boolean isCanonical(Object value) {
        if (value instanceof Double || value instanceof Boolean || value instanceof String) {
            return true;
        }
        if (value instanceof Number number) {
            return canonical(number).equals(number);
        }
        if (value instanceof Map<?, ?> map) {
            return allCanonical(map.values());
        }
        return !(value instanceof List<?> list) || allCanonical(list);
    }

    private static boolean allCanonical(Collection<?> items) {
        for (Object item : items) {
            if (!isCanonical(item)) {
                return false;
            }
        }
        return true;
    }

    private static Object converted(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, item) -> copy.put(key, converted(item)));
            return copy;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(WholeNumbers::converted).toList();
        }
        return value instanceof Number number ? canonical(number) : value;
    }

    /** The value of a finite number, with no rounding. */
    public static BigDecimal exact(Number number) {
        return number instanceof Double real ? new BigDecimal(real) : new BigDecimal(number.toString());
    }

    /** As {@link Numbers#text}, but with every digit of a large whole number. */
    public static String text(Number number) {
        return number instanceof Long || number instanceof BigInteger
                ? number.toString()
                : Numbers.text(number.doubleValue());
    }
}
