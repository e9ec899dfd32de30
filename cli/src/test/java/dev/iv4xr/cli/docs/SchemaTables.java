package dev.iv4xr.cli.docs;

import static dev.iv4xr.cli.docs.Table.code;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tables of keys and steps, from the JSON Schema that {@code iv4xr schema} prints. */
final class SchemaTables {
    private static final Pattern DEFAULT = Pattern.compile("(.*) The default is (.*)\\.");
    private static final List<String> ALTERNATIVES = List.of("anyOf", "allOf");
    private static final List<String> WRAPPERS = List.of("then", "else", "items", "additionalProperties");
    private static final int MAX_CHOICES_LISTED = 4;

    private final JsonNode schema;

    SchemaTables() throws IOException {
        schema = new ObjectMapper().readTree(Manual.outputOf("schema"));
    }

    /**
     * The keys of a mapping.
     *
     * @param path such as {@code file.tests.scriptless}, from the file or from a definition such as {@code goal}. Where a value may be one of several mappings, a key of the
     *     one that is meant follows in brackets, as in {@code file.oracles[after]}.
     */
    String keys(String path) {
        JsonNode mapping = find(path);
        Set<String> steps = stepNames(mapping);
        Table table = new Table("Key", "Default", "Meaning");
        for (Map.Entry<String, JsonNode> key : mapping.get("properties").properties()) {
            if (!steps.contains(key.getKey())) {
                String description = key.getValue().path("description").asText();
                Matcher split = DEFAULT.matcher(description);
                boolean hasDefault = split.matches();
                table.add(
                        code(key.getKey()),
                        hasDefault ? split.group(2) : requires(mapping, key.getKey()) ? "required" : "",
                        (hasDefault ? split.group(1) : description) + choices(key.getValue()));
            }
        }
        return table.markdown();
    }

    /** The goals, tactics or formulas at a path. An optional key is described, and a required one only named. */
    String steps(String path, String heading) {
        JsonNode family = find(path);
        Table table = new Table("Name", "Keys", heading);
        for (JsonNode rule : family.get("allOf")) {
            String name = rule.at("/if/required/0").asText();
            JsonNode step = rule.get("then");
            String keys = step.get("properties").properties().stream()
                    .filter(key -> !key.getKey().equals(name) && !isCommon(family, key))
                    .map(key -> code(key.getKey())
                            + (stepRequires(step, name, key.getKey())
                                    ? ""
                                    : ": " + key.getValue().get("description").asText()))
                    .collect(Collectors.joining("<br>"));
            table.add(
                    code(name),
                    keys,
                    family.at("/properties/" + name + "/description").asText());
        }
        return table.markdown();
    }

    /** The name of every key and step that the schema describes, at any depth. */
    Set<String> describedNames() {
        Set<String> names = new TreeSet<>();
        collectNames(schema, names);
        return names;
    }

    private static void collectNames(JsonNode node, Set<String> names) {
        node.path("properties").properties().stream()
                .filter(key -> key.getValue().path("description").isTextual())
                .forEach(key -> names.add(key.getKey()));
        node.forEach(child -> collectNames(child, names));
    }

    private JsonNode find(String path) {
        JsonNode mapping = schema;
        for (String part : path.split("\\.", -1)) {
            String[] nameAndKey = part.split("[\\[\\]]", -1);
            JsonNode value = mapping.path("properties").path(nameAndKey[0]);
            if (value.isMissingNode()) {
                value = part.equals("file")
                        ? schema
                        : schema.path("definitions").path(part);
            }
            mapping = shapes(value)
                    .filter(shape -> shape.has("properties"))
                    .filter(shape ->
                            nameAndKey.length == 1 || shape.get("properties").has(nameAndKey[1]))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("the schema has no mapping at " + part + " of " + path));
        }
        return mapping;
    }

    /** A value's own shape, and those of its alternatives and items. */
    private Stream<JsonNode> shapes(JsonNode value) {
        return shapes(value, Set.of());
    }

    private Stream<JsonNode> shapes(JsonNode value, Set<String> followed) {
        if (value.has("$ref")) {
            String reference = value.get("$ref").asText();
            Set<String> further =
                    Stream.concat(followed.stream(), Stream.of(reference)).collect(Collectors.toSet());
            return followed.contains(reference) ? Stream.empty() : shapes(schema.at(reference.substring(1)), further);
        }
        if (value.has("properties")) {
            return Stream.of(value);
        }
        Stream<JsonNode> parts = Stream.concat(
                ALTERNATIVES.stream().flatMap(word -> value.path(word).valueStream()),
                WRAPPERS.stream().map(value::path).filter(JsonNode::isObject));
        return Stream.concat(Stream.of(value), parts.flatMap(part -> shapes(part, followed)));
    }

    private String choices(JsonNode value) {
        List<String> words = shapes(value)
                .flatMap(shape -> shape.path("enum").valueStream())
                .map(word -> code(word.asText()))
                .distinct()
                .toList();
        boolean onlyWords = shapes(value).noneMatch(shape -> shape.has("properties"));
        return onlyWords && words.size() > 1 && words.size() <= MAX_CHOICES_LISTED
                ? " Values: " + String.join(", ", words) + "."
                : "";
    }

    private static Set<String> stepNames(JsonNode mapping) {
        return mapping.path("allOf")
                .valueStream()
                .filter(rule -> rule.at("/then/additionalProperties").isBoolean())
                .map(rule -> rule.at("/if/required/0").asText())
                .collect(Collectors.toSet());
    }

    private static boolean isCommon(JsonNode family, Map.Entry<String, JsonNode> key) {
        return key.getValue().equals(family.get("properties").get(key.getKey()));
    }

    private static boolean requires(JsonNode mapping, String key) {
        return mapping.path("required")
                .valueStream()
                .anyMatch(name -> name.asText().equals(key));
    }

    /** A step's required key may stand beside its name or inside its value, so the schema gives alternatives. */
    private static boolean stepRequires(JsonNode step, String name, String key) {
        return Stream.concat(
                        step.path("allOf").valueStream().map(rule -> rule.at("/anyOf/0")),
                        step.at("/properties/" + name + "/anyOf").valueStream())
                .anyMatch(shape -> requires(shape, key));
    }
}
