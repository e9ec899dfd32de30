package dev.iv4xr.specs.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.written.Template;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a model into JSON and back. */
final class ModelJson {
    /** Stands round a path, which is kept relative to the file so that both can be moved together. */
    private static final String PATH = "$path";

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .build();

    /** What is wrong with a file, to follow its name. */
    static final class Unsound extends RuntimeException {
        Unsound(String problem) {
            super(problem);
        }
    }

    private ModelJson() {}

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw new Unsound("is damaged: " + problem);
        }
    }

    static StoredModel read(byte[] bytes, Path folder) throws IOException {
        try {
            JsonNode tree = MAPPER.readTree(bytes);
            if (!tree.path("format").asText().equals(ModelFormat.NAME)) {
                throw new Unsound(tree.isMissingNode() ? "is empty" : "is no model that a test inferred");
            }
            if (!tree.path("version").isInt() || tree.path("version").asInt() != ModelFormat.VERSION) {
                throw new Unsound("is of version " + tree.path("version") + ", and this iv4xr reads version "
                        + ModelFormat.VERSION);
            }
            require(!holdsNull(tree), "a value is null");
            ModelFormat.Whole whole = MAPPER.treeToValue(tree, ModelFormat.Whole.class);
            require(whole.origin().file().get("sut") instanceof Map, "its origin has no sut");
            return new StoredModel(mapped(whole.origin(), value -> resolved(value, folder)), ChartCodec.chart(whole));
        } catch (JsonProcessingException e) {
            boolean cut =
                    e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
            throw new Unsound(
                    cut
                            ? "is cut short"
                            : "is damaged: "
                                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (InvalidPathException e) {
            throw new Unsound("is damaged: " + e.getMessage());
        }
    }

    private static boolean holdsNull(JsonNode node) {
        return node.isNull() || node.valueStream().anyMatch(ModelJson::holdsNull);
    }

    private static Template mapped(Template origin, UnaryOperator<Object> change) {
        List<Map<String, Object>> parts = Stream.of(origin.file(), origin.test(), origin.derive())
                .<Map<String, Object>>map(LinkedHashMap::new)
                .toList();
        parts.forEach(part -> part.replaceAll((key, value) -> change.apply(value)));
        return new Template(parts.get(0), parts.get(1), parts.get(2));
    }

    private static Object resolved(Object value, Path folder) {
        if (value instanceof Map<?, ?> map) {
            if (map.get(PATH) instanceof String path) {
                return folder.resolve(path).normalize();
            }
            Map<Object, Object> members = new LinkedHashMap<>(map);
            members.replaceAll((key, member) -> resolved(member, folder));
            return members;
        }
        return value instanceof List<?> list
                ? list.stream().map(item -> resolved(item, folder)).toList()
                : value;
    }

    /** A line for each item of the long lists, so that a change to a model that is under version control can be read. */
    static String write(StoredModel model, @Nullable Path folder, Secrets secrets) {
        Template origin = mapped(
                model.origin(),
                value -> Plain.map(
                        value, leaf -> leaf instanceof Path path ? Map.of(PATH, Plain.path(path, folder)) : leaf));
        JsonNode tree = masked(MAPPER.valueToTree(ChartCodec.whole(origin, model.chart())), secrets);
        return tree.propertyStream()
                .map(member -> " \"" + member.getKey() + "\": "
                        + (member.getValue().path(0).isObject()
                                ? member.getValue()
                                        .valueStream()
                                        .map(JsonNode::toString)
                                        .collect(Collectors.joining(",\n  ", "[\n  ", "\n ]"))
                                : member.getValue()))
                .collect(Collectors.joining(",\n", "{\n", "\n}\n"));
    }

    private static JsonNode masked(JsonNode node, Secrets secrets) {
        if (secrets.isEmpty() || !(node.isContainerNode() || node.isTextual())) {
            return node;
        }
        if (node.isObject()) {
            ObjectNode members = MAPPER.createObjectNode();
            node.forEachEntry((name, member) -> members.set(secrets.mask(name), masked(member, secrets)));
            return members;
        }
        return node.isArray()
                ? MAPPER.createArrayNode()
                        .addAll(node.valueStream()
                                .map(item -> masked(item, secrets))
                                .toList())
                : TextNode.valueOf(secrets.mask(node.asText()));
    }
}
