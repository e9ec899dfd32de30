package dev.iv4xr.reports.output;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads and writes the JSON files among the results. */
public final class Json {

    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private Json() {}

    /** @param wanted which members of the outermost object to keep; the others never take up memory */
    public static ObjectNode read(Path file, Predicate<String> wanted) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                JsonParser parser = MAPPER.createParser(in)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new JsonParseException(parser, "it holds no JSON object");
            }
            ObjectNode members = MAPPER.createObjectNode();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                if (wanted.test(name)) {
                    members.set(name, MAPPER.readTree(parser));
                } else {
                    parser.skipChildren();
                }
            }
            return members;
        }
    }

    /** An object, from names and values in turn. */
    public static ObjectNode object(@Nullable Object... namesAndValues) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.set(String.valueOf(namesAndValues[i]), tree(namesAndValues[i + 1]));
        }
        return object;
    }

    /** For nodes, maps, collections and what JSON has as leaves. Nodes are not copied. */
    public static JsonNode tree(@Nullable Object value) {
        if (value instanceof JsonNode node) {
            return node;
        }
        if (value instanceof Collection<?> items) {
            return MAPPER.createArrayNode()
                    .addAll(items.stream().map(Json::tree).toList());
        }
        return value instanceof String text ? TextNode.valueOf(text) : MAPPER.valueToTree(value);
    }

    public static OutputFolder.Content compact(JsonNode tree) {
        return out -> MAPPER.writeValue(out, tree);
    }

    /** Indented, and with a line feed at its end. */
    public static OutputFolder.Content pretty(JsonNode tree) {
        return out -> {
            MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, tree);
            out.write('\n');
        };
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
