package dev.iv4xr.runner.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.RecordMasker;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.written.PlainYaml;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a model into JSON and back. */
final class ModelJson {
    /** Marks a path, which is stored relative to the file so that both can be moved together. */
    private static final String PATH = "$path";

    /** In a model among results: the spec that its paths are relative to. */
    private static final String RELATIVE_TO = "relativeTo";

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES, DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfigDefaults(coercion -> coercion.setAcceptBlankAsEmpty(false))
            .build();

    /** What is wrong with a file, to follow its name. */
    static final class DamagedModelException extends RuntimeException {
        DamagedModelException(String problem) {
            super(problem);
        }
    }

    private ModelJson() {}

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw new DamagedModelException("is damaged: " + problem);
        }
    }

    static StoredModel read(byte[] bytes, Path file, Secrets secrets, BiFunction<Path, String, Path> locator)
            throws IOException {
        try {
            JsonNode tree = MAPPER.readTree(bytes);
            if (!tree.path("format").asText().equals(ModelFileFormat.NAME)) {
                throw new DamagedModelException(tree.isMissingNode() ? "is empty" : "is no model that a test inferred");
            }
            if (!tree.path("version").isInt()
                    || tree.path("version").asInt() < 1
                    || tree.path("version").asInt() > ModelFileFormat.VERSION) {
                throw new DamagedModelException("is of version " + tree.path("version")
                        + ", and this iv4xr reads up to version " + ModelFileFormat.VERSION);
            }
            require(!holdsNull(tree), "a value is null");
            ModelFileFormat.ModelFile whole = MAPPER.treeToValue(tree, ModelFileFormat.ModelFile.class);
            require(whole.origin().file().get("sut") instanceof Map, "its origin has no sut");
            Path spec = tree.has(RELATIVE_TO)
                    ? locator.apply(file, tree.path(RELATIVE_TO).asText())
                    : null;
            Path folder = Objects.requireNonNullElse(spec, file)
                    .toAbsolutePath()
                    .normalize()
                    .resolveSibling("");
            return new StoredModel(
                    mapped(whole.origin(), value -> resolved(value, folder, secrets)),
                    ModelCodec.chart(secrets.isEmpty() ? whole : changed(whole, secrets::restore)),
                    spec);
        } catch (JsonProcessingException e) {
            boolean cut =
                    e instanceof JsonEOFException || e.getOriginalMessage().contains("end-of-input");
            throw new DamagedModelException(
                    cut
                            ? "is cut short"
                            : "is damaged: "
                                    + e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (InvalidPathException e) {
            throw new DamagedModelException("is damaged: " + e.getMessage());
        }
    }

    private static boolean holdsNull(JsonNode node) {
        return node.isNull() || node.valueStream().anyMatch(ModelJson::holdsNull);
    }

    private static SpecTemplate mapped(SpecTemplate origin, UnaryOperator<Object> change) {
        List<Map<String, Object>> parts = Stream.of(origin.file(), origin.test(), origin.derive())
                .<Map<String, Object>>map(LinkedHashMap::new)
                .toList();
        parts.forEach(part -> part.replaceAll((key, value) -> change.apply(value)));
        return new SpecTemplate(parts.get(0), parts.get(1), parts.get(2));
    }

    private static Object resolved(Object value, Path folder, Secrets secrets) {
        if (value instanceof Map<?, ?> map) {
            if (map.get(PATH) instanceof String masked) {
                String path = secrets.restore(masked).toString();
                // Windows allows no placeholder in a path.
                return path.contains(Secrets.MASK)
                        ? PlainYaml.text(new File(path).isAbsolute() ? path : PlainYaml.path(folder, null) + "/" + path)
                        : folder.resolve(path).normalize();
            }
            Map<Object, Object> members = new LinkedHashMap<>(map);
            members.replaceAll((key, member) -> resolved(member, folder, secrets));
            return members;
        }
        return value instanceof List<?> list
                ? list.stream().map(item -> resolved(item, folder, secrets)).toList()
                : secrets.restore(value, PlainYaml::text);
    }

    /**
     * Writes each item of the long lists on its own line, so that a model under version control gives readable diffs.
     */
    static String write(StoredModel model, Path folder, @Nullable String relativeTo, Secrets secrets) {
        SpecTemplate origin = mapped(
                model.origin().withPlaceholders(secrets),
                value -> PlainYaml.map(
                        value,
                        leaf -> leaf instanceof Path path
                                ? Map.of(PATH, secrets.withPlaceholders(PlainYaml.path(path, folder)))
                                : leaf));
        ModelFileFormat.ModelFile whole = ModelCodec.whole(origin, model.snapshot());
        ObjectNode tree = MAPPER.valueToTree(secrets.isEmpty() ? whole : changed(whole, secrets::withPlaceholders));
        if (relativeTo != null) {
            tree.put(RELATIVE_TO, relativeTo);
        }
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

    /** Applies a function to each name and value that came from the game. */
    private static ModelFileFormat.ModelFile changed(ModelFileFormat.ModelFile whole, UnaryOperator<Object> change) {
        return new RecordMasker(
                        leaf -> leaf.equals(EntityProperty.EXISTS) ? leaf : change.apply(leaf),
                        UnaryOperator.identity())
                .apply(ModelFileFormat.ModelFile.class, whole);
    }
}
