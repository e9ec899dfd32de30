package dev.iv4xr.reports.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the JSON files among the results, as Jackson's trees. It uses no ObjectMapper, since loading one would
 * add a tenth to the time of a short run.
 */
public final class Json {

    public static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private Json() {}

    /** @param wanted which members of the outermost object to keep; the others never take up memory */
    public static ObjectNode read(Path file, Predicate<String> wanted) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = FACTORY.createParser(in)) {
            return document(parser, wanted);
        }
    }

    public static ObjectNode parse(String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return document(parser, name -> true);
        }
    }

    private static ObjectNode document(JsonParser parser, Predicate<String> wanted) throws IOException {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            throw new JsonParseException(parser, "it holds no JSON object");
        }
        return members(parser, wanted);
    }

    private static ObjectNode members(JsonParser parser, Predicate<String> wanted) throws IOException {
        ObjectNode members = NODES.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            if (wanted.test(name)) {
                members.set(name, current(parser));
            } else {
                parser.skipChildren();
            }
        }
        return members;
    }

    private static JsonNode current(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(parser, name -> true);
            case START_ARRAY -> {
                ArrayNode items = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(current(parser));
                }
                yield items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> tree(parser.getNumberValue());
            case VALUE_TRUE, VALUE_FALSE -> tree(parser.getBooleanValue());
            default -> tree(parser.getValueAsString());
        };
    }

    /** An object, from names and values in turn. */
    public static ObjectNode object(@Nullable Object... namesAndValues) {
        ObjectNode object = NODES.objectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.set(String.valueOf(namesAndValues[i]), tree(namesAndValues[i + 1]));
        }
        return object;
    }

    /** For nodes, which are not copied, and for maps, collections, numbers, booleans and text. */
    public static JsonNode tree(@Nullable Object value) {
        if (value instanceof JsonNode node) {
            return node;
        }
        if (value instanceof Collection<?> items) {
            return NODES.arrayNode().addAll(items.stream().map(Json::tree).toList());
        }
        if (value instanceof Map<?, ?> members) {
            ObjectNode object = NODES.objectNode();
            members.forEach((name, member) -> object.set(name.toString(), tree(member)));
            return object;
        }
        if (value instanceof Number number) {
            return number(number);
        }
        return value instanceof Boolean truth
                ? NODES.booleanNode(truth)
                : value == null ? NODES.nullNode() : NODES.textNode(value.toString());
    }

    private static JsonNode number(Number number) {
        if (number instanceof Double decimal) {
            return NODES.numberNode(decimal);
        }
        return number instanceof Integer || number instanceof Long
                ? NODES.numberNode(number.longValue())
                : NODES.numberNode(new BigDecimal(number.toString()));
    }

    public static void write(JsonNode tree, JsonGenerator json) throws IOException {
        JsonParser tokens = tree.traverse();
        tokens.nextToken();
        json.copyCurrentStructure(tokens);
    }

    public static OutputFolder.Content compact(JsonNode tree) {
        return out -> {
            JsonGenerator json = FACTORY.createGenerator(out);
            write(tree, json);
            json.flush();
        };
    }

    /** Indented, and with a line feed at its end. */
    public static OutputFolder.Content pretty(JsonNode tree) {
        return out -> {
            JsonGenerator json = FACTORY.createGenerator(out).useDefaultPrettyPrinter();
            write(tree, json);
            json.writeRaw('\n');
            json.flush();
        };
    }

    /** As {@link #requireVersion}, but an older version is accepted too. */
    public static <T extends JsonNode> T requireVersionUpTo(T file, int newest) throws IOException {
        long version = file.path("version").longValue();
        return version >= 1 && version < newest ? file : requireVersion(file, newest);
    }

    /** @throws IOException unless the object of a file has this version */
    public static <T extends JsonNode> T requireVersion(T file, int version) throws IOException {
        if (file.path("version").longValue() != version) {
            throw new IOException("it is of version " + file.path("version").asText("null")
                    + ", and this iv4xr reads version " + version);
        }
        return file;
    }
}
