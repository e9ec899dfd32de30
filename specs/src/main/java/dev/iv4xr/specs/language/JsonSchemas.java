package dev.iv4xr.specs.language;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds parts of the JSON Schema. They are for editors only: {@link ValueType#read} decides what is valid. */
public final class JsonSchemas {
    /** An editor reads 007 and true as a number and a boolean, where a spec reads them as text. */
    public static final Map<String, Object> TEXT = of("type", List.of("string", "number", "boolean"));

    /** Any plain value may be a param instead. */
    public static final Map<String, Object> PARAM = of("type", "string", "pattern", "\\$\\{");

    static final Map<String, Object> NOTHING = of("type", "null");

    private JsonSchemas() {}

    /** A map, from names and values in turn. */
    public static Map<String, Object> of(Object... namesAndValues) {
        return plus(Map.of(), namesAndValues);
    }

    public static Map<String, Object> plus(Map<String, Object> shape, Object... namesAndValues) {
        Map<String, Object> members = new LinkedHashMap<>(shape);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return members;
    }

    /** A map, from names and numbers in turn. */
    public static Map<String, Double> numbers(Object... namesAndValues) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        of(namesAndValues).forEach((name, value) -> numbers.put(name, ((Number) value).doubleValue()));
        return numbers;
    }

    public static Map<String, Object> ref(String definition) {
        return of("$ref", "#/definitions/" + definition);
    }

    public static Map<String, Object> either(Object... shapes) {
        return of("anyOf", List.of(shapes));
    }

    /** Unlike {@link #either}, it lets an editor report errors against the one schema that was meant. */
    static Map<String, Object> byType(String type, Map<String, Object> then, Map<String, Object> otherwise) {
        return of("if", of("type", type), "then", then, "else", otherwise);
    }

    static Map<String, Object> list(Map<String, Object> item) {
        return of("minItems", 1, "items", item);
    }

    public static Map<String, Object> requiring(String name) {
        return of("type", "object", "required", List.of(name));
    }

    /** The schema of each key, with its description. */
    static Map<String, Object> properties(List<? extends Key<?>> keys) {
        Map<String, Object> properties = new LinkedHashMap<>();
        keys.forEach(key -> properties.put(key.name(), described(key.type().schema(), key.description())));
        return properties;
    }

    /** Draft 7 ignores whatever stands beside a reference. */
    static Map<String, Object> described(Map<String, Object> shape, String description) {
        return plus(shape.containsKey("$ref") ? of("allOf", List.of(shape)) : shape, "description", description);
    }

    /** A mapping with these keys and no others. */
    public static Map<String, Object> object(List<? extends Key<?>> keys) {
        return plus(
                optionalObject(keys),
                "required",
                keys.stream().filter(Key::required).map(Key::name).toList());
    }

    /** As {@link #object}, but with no key required, since a required one may be inherited. */
    public static Map<String, Object> optionalObject(List<? extends Key<?>> keys) {
        return of("type", "object", "properties", properties(keys), "additionalProperties", false);
    }
}
