package dev.iv4xr.socket.json;

import dev.iv4xr.engine.world.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value within a message. Each accessor throws a {@link BadMessageException} that says where, if it is of another type. */
public final class StrictJson {
    private final @Nullable Object value;
    private final @Nullable StrictJson parent;
    private final Object key;
    private final @Nullable Consumer<String> warnings;

    private StrictJson(
            @Nullable Object value, @Nullable StrictJson parent, Object key, @Nullable Consumer<String> warnings) {
        this.value = value;
        this.parent = parent;
        this.key = key;
        this.warnings = warnings;
    }

    static StrictJson of(@Nullable Object value) {
        return new StrictJson(value, null, "", null);
    }

    /** The same value, but {@link #knownMembers} reports the members that are not known, here and below. */
    public StrictJson warningTo(@Nullable Consumer<String> unknownMembers) {
        return new StrictJson(value, parent, key, unknownMembers);
    }

    /** Names the members that this object may have. Others are ignored, so that a protocol can grow. */
    public StrictJson knownMembers(List<String> names) {
        if (warnings != null) {
            for (String name : names()) {
                if (!names.contains(name)) {
                    get(name).warn("is not in the protocol; " + Names.suggest(name, names));
                }
            }
        }
        return this;
    }

    /** Reports something harmless, if anyone is listening. */
    public void warn(String problem) {
        if (warnings != null) {
            warnings.accept(path().replaceAll("\\[\\d+]", "[]") + " " + problem);
        }
    }

    /** False if it is missing or null. */
    public boolean exists() {
        return value != null;
    }

    public boolean is(Object other) {
        return other.equals(value);
    }

    public StrictJson get(String name) {
        return new StrictJson(members().get(name), this, name, warnings);
    }

    /** Whether this is an object with that member, even a null one. */
    public boolean has(String name) {
        return value instanceof Map<?, ?> members && members.containsKey(name);
    }

    public List<String> names() {
        return members().keySet().stream().map(String::valueOf).toList();
    }

    private Map<?, ?> members() {
        return as(Map.class, "an object");
    }

    public <T> T or(T fallback, Function<StrictJson, T> reading) {
        return exists() ? reading.apply(this) : fallback;
    }

    public int size() {
        return as(List.class, "an array").size();
    }

    public StrictJson at(int index) {
        return new StrictJson(as(List.class, "an array").get(index), this, index, warnings);
    }

    public <T> List<T> list(Function<StrictJson, T> reading) {
        int size = size();
        List<T> items = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            items.add(reading.apply(at(i)));
        }
        return items;
    }

    /** Empty if it is missing. */
    public <T> List<T> optionalList(Function<StrictJson, T> reading) {
        return exists() ? list(reading) : List.of();
    }

    public String text() {
        return as(String.class, "a string");
    }

    public boolean bool() {
        return as(Boolean.class, "true or false");
    }

    public double number() {
        double number = as(Number.class, "a number").doubleValue();
        if (!Double.isFinite(number)) {
            throw expected("a finite number");
        }
        return number;
    }

    /** As {@link #number}, but a large whole number keeps all its digits. */
    public Number exactNumber() {
        return value instanceof Number whole && !(value instanceof Double) ? whole : (Number) number();
    }

    /** Whether it is NaN or infinite, which JSON forbids and many libraries write. */
    public boolean isNonFinite() {
        return value instanceof Double number && !Double.isFinite(number);
    }

    public double number(double least, double most) {
        double number = number();
        if (number < least || number > most) {
            throw expected("from " + plain(least) + " to " + plain(most));
        }
        return number;
    }

    public int integer(int least, int most) {
        double number = number(least, most);
        if (number != Math.rint(number)) {
            throw expected("a whole number");
        }
        return (int) number;
    }

    /** A PNG file, from its base64. */
    public byte[] png() {
        // Every one begins so.
        if (!text().startsWith("iVBORw0KGg")) {
            throw expected("a PNG file in base64");
        }
        try {
            return Base64.getMimeDecoder().decode(text());
        } catch (IllegalArgumentException e) {
            throw invalid("is not base64: " + e.getMessage());
        }
    }

    /** The string, truth value or finite number that this is; empty for anything else. */
    public Optional<Object> scalar() {
        return Optional.ofNullable(value)
                .filter(it -> it instanceof Double number
                        ? Double.isFinite(number)
                        : it instanceof Number || it instanceof String || it instanceof Boolean);
    }

    /** An object of any values, without its null members; empty if it is missing. */
    public Map<String, Object> properties() {
        if (!exists()) {
            return Map.of();
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        members().forEach((name, member) -> {
            if (member != null) {
                properties.put((String) name, new StrictJson(member, this, name, warnings).plainValue());
            }
        });
        return properties;
    }

    private Object plainValue() {
        if (value instanceof Double) {
            return number();
        }
        if (value instanceof List) {
            return list(StrictJson::plainValue);
        }
        return value instanceof Map ? properties() : as(Object.class, "a value");
    }

    private <T> T as(Class<T> type, String wanted) {
        if (!type.isInstance(value)) {
            throw expected(wanted);
        }
        return type.cast(Objects.requireNonNull(value));
    }

    public BadMessageException expected(String wanted) {
        return invalid("must be " + wanted + ", but is " + describeValue());
    }

    public BadMessageException invalid(String problem) {
        return new BadMessageException(path() + " " + problem);
    }

    private String describeValue() {
        if (value == null) {
            return parent == null || key instanceof Integer || parent.has(key.toString()) ? "null" : "missing";
        }
        if (value instanceof String text) {
            return "the string " + JsonLines.quoted(text);
        }
        if (value instanceof List<?> items) {
            return "an array of " + items.size();
        }
        return value instanceof Double number ? plain(number) : value instanceof Map ? "an object" : value.toString();
    }

    private static String plain(double number) {
        return Math.abs(number) < 1e15
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }

    private String path() {
        if (parent == null) {
            return "the message";
        }
        String above = parent.parent == null ? "" : parent.path();
        return key instanceof Integer ? above + "[" + key + "]" : above + (above.isEmpty() ? "" : ".") + key;
    }
}
