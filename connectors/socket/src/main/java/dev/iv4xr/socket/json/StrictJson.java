package dev.iv4xr.socket.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.world.Names;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@link JsonNode} of a message with no coercion. On a wrong type, each accessor throws a {@link
 * BadMessageException} that gives the value's path.
 */
public final class StrictJson {
    private static final String PNG_SIGNATURE_IN_BASE64 = "iVBORw0KGg";

    private final JsonNode node;
    private final @Nullable StrictJson parent;
    private final Object key;
    private final @Nullable Consumer<String> warnings;

    StrictJson(JsonNode node, @Nullable StrictJson parent, Object key, @Nullable Consumer<String> warnings) {
        this.node = node;
        this.parent = parent;
        this.key = key;
        this.warnings = warnings;
    }

    /** The same value, with a listener for the warnings about it and all that it holds. */
    public StrictJson warningTo(@Nullable Consumer<String> listener) {
        return new StrictJson(node, parent, key, listener);
    }

    /** Warns of any other member. That is no error, so that a protocol can grow. */
    public StrictJson knownMembers(List<String> known) {
        if (warnings != null) {
            names().stream()
                    .filter(name -> !known.contains(name))
                    .forEach(name -> get(name).warn("is not in the protocol; " + Names.suggest(name, known)));
        }
        return this;
    }

    public void warn(String problem) {
        if (warnings != null) {
            warnings.accept(path().replaceAll("\\[\\d+]", "[]") + " " + problem);
        }
    }

    /** False if the value is missing or null. */
    public boolean exists() {
        return !node.isMissingNode() && !node.isNull();
    }

    public boolean is(Object other) {
        return other.equals(scalarOrNull());
    }

    public StrictJson get(String name) {
        return new StrictJson(require(node.isObject(), "an object").path(name), this, name, warnings);
    }

    public boolean isText() {
        return node.isTextual();
    }

    /** Whether this is an object with that member, even a null one. */
    public boolean has(String name) {
        return node.has(name);
    }

    public List<String> names() {
        return require(node.isObject(), "an object")
                .propertyStream()
                .map(Map.Entry::getKey)
                .toList();
    }

    public <T> T or(T fallback, Function<StrictJson, T> reading) {
        return exists() ? reading.apply(this) : fallback;
    }

    public int size() {
        return require(node.isArray(), "an array").size();
    }

    public StrictJson at(int index) {
        return new StrictJson(require(node.isArray(), "an array").path(index), this, index, warnings);
    }

    public <T> List<T> list(Function<StrictJson, T> reading) {
        List<T> items = new ArrayList<>(size());
        for (int i = 0; i < node.size(); i++) {
            items.add(reading.apply(at(i)));
        }
        return items;
    }

    public <T> List<T> optionalList(Function<StrictJson, T> reading) {
        return exists() ? list(reading) : List.of();
    }

    public String text() {
        return require(node.isTextual(), "a string").textValue();
    }

    public boolean bool() {
        return require(node.isBoolean(), "true or false").booleanValue();
    }

    public double number() {
        double number = require(node.isNumber(), "a number").doubleValue();
        require(Double.isFinite(number), "a finite number");
        return number;
    }

    /** As {@link #number}, but a large integer keeps all its digits. */
    public Number exactNumber() {
        return node.isIntegralNumber() ? node.numberValue() : (Number) number();
    }

    /** Whether the value is NaN or infinite, which JSON forbids but many libraries write. */
    public boolean isNonFinite() {
        return node.isDouble() && !Double.isFinite(node.doubleValue());
    }

    public double number(double min, double max) {
        double number = number();
        if (number < min || number > max) {
            throw expected("from " + plain(min) + " to " + plain(max));
        }
        return number;
    }

    public int integer(int min, int max) {
        double number = number(min, max);
        require(number == Math.rint(number), "a whole number");
        return (int) number;
    }

    /** Decodes a PNG file from base64. */
    public byte[] png() {
        require(text().startsWith(PNG_SIGNATURE_IN_BASE64), "a PNG file in base64");
        try {
            return Base64.getMimeDecoder().decode(text());
        } catch (IllegalArgumentException e) {
            throw invalid("is not base64: " + e.getMessage());
        }
    }

    /** The string, boolean or finite number that this is; empty for anything else. */
    public Optional<Object> scalar() {
        return isNonFinite() ? Optional.empty() : Optional.ofNullable(scalarOrNull());
    }

    private @Nullable Object scalarOrNull() {
        return node.isNumber()
                ? node.numberValue()
                : node.isBoolean() ? (Object) node.booleanValue() : node.textValue();
    }

    /** Converts an object to an entity's properties, without its null members. A missing object has none. */
    public Map<String, Object> properties() {
        if (!exists()) {
            return Map.of();
        }
        Map<String, Object> properties = new LinkedHashMap<>();
        require(node.isObject(), "an object").forEachEntry((name, member) -> {
            if (!member.isNull()) {
                properties.put(name, new StrictJson(member, this, name, warnings).plainValue());
            }
        });
        return properties;
    }

    private Object plainValue() {
        return switch (node.getNodeType()) {
            case NUMBER -> exactNumber();
            case STRING -> text();
            case BOOLEAN -> bool();
            case ARRAY -> list(StrictJson::plainValue);
            case OBJECT -> properties();
            default -> throw expected("a value");
        };
    }

    private JsonNode require(boolean holds, String wanted) {
        if (!holds) {
            throw expected(wanted);
        }
        return node;
    }

    public BadMessageException expected(String wanted) {
        return invalid("must be " + wanted + ", but is " + describeValue());
    }

    public BadMessageException invalid(String problem) {
        return new BadMessageException(path() + " " + problem);
    }

    private String describeValue() {
        return switch (node.getNodeType()) {
            case MISSING -> "missing";
            case STRING -> "the string " + JsonLines.quoted(text());
            case ARRAY -> "an array of " + node.size();
            case OBJECT -> "an object";
            default -> node.isDouble() ? plain(node.doubleValue()) : node.asText();
        };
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
