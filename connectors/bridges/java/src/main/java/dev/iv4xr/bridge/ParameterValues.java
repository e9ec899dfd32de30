package dev.iv4xr.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The options of a reset, or the arguments of an action. Asking for one that is missing or of another type throws. */
public final class ParameterValues {
    private final JsonNode members;

    ParameterValues(JsonNode members) {
        this.members = members;
    }

    /** A text or a path. */
    public String text(String name) {
        return get(name, JsonNode::isTextual, "a text").asText();
    }

    /** A number, or a duration in seconds. */
    public double number(String name) {
        return get(name, ParameterValues::isFinite, "a number").asDouble();
    }

    public long wholeNumber(String name) {
        return get(name, value -> value.isIntegralNumber() && value.canConvertToLong(), "a whole number")
                .asLong();
    }

    public boolean flag(String name) {
        return get(name, JsonNode::isBoolean, "true or false").asBoolean();
    }

    public Point position(String name) {
        JsonNode axes = get(
                name,
                value -> value.isArray()
                        && value.size() == 3
                        && IntStream.range(0, 3).allMatch(i -> isFinite(value.get(i))),
                "three numbers");
        return new Point(
                axes.get(0).asDouble(), axes.get(1).asDouble(), axes.get(2).asDouble());
    }

    boolean has(String name) {
        return members.hasNonNull(name);
    }

    List<String> names() {
        List<String> names = new ArrayList<>();
        members.fieldNames().forEachRemaining(names::add);
        return names;
    }

    List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        get(name, JsonNode::isArray, "a list").forEach(item -> texts.add(item.asText()));
        return texts;
    }

    ParameterValues nested(String name) {
        return new ParameterValues(get(name, JsonNode::isObject, "an object"));
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.asDouble());
    }

    private JsonNode get(String name, Predicate<JsonNode> fits, String shape) {
        JsonNode value = members.path(name);
        if (!fits.test(value)) {
            throw new BadRequestException(BadRequestException.BAD_PARAMETERS, "'" + name + "' must be " + shape);
        }
        return value;
    }
}
