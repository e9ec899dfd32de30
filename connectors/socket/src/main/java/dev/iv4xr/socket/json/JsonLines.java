package dev.iv4xr.socket.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.world.WholeNumbers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses and writes single lines of JSON. It uses no ObjectMapper, which would add 0.2 s to the start of a run. */
public final class JsonLines {
    private static final int LONGEST_EXCERPT = 80;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            // Many libraries write NaN. It is parsed, so that the error for it can give its path.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            // The JDK's parser is slow on the 17 digits of a float that was widened to a double.
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth(100)
                    .maxTokenCount(10_000_000)
                    .build())
            .build();

    private JsonLines() {}

    /** @throws BadMessageException unless the bytes are exactly one value */
    public static StrictJson parse(ByteBuffer line) {
        try (JsonParser parser =
                FACTORY.createParser(line.array(), line.arrayOffset() + line.position(), line.remaining())) {
            if (parser.nextToken() != null) {
                JsonNode value = value(parser);
                if (parser.nextToken() == null) {
                    return new StrictJson(value, null, "", null);
                }
            }
            throw new BadMessageException("a line must hold exactly one JSON value: " + excerpt(line));
        } catch (StreamConstraintsException e) {
            throw new BadMessageException(
                    "it is past a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", ""));
        } catch (IOException e) {
            throw new BadMessageException("it is not JSON: " + excerpt(line));
        }
    }

    private static JsonNode value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> members(parser);
            case START_ARRAY -> {
                ArrayNode items = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                yield items;
            }
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> integer(WholeNumbers.canonical(parser.getNumberValue()));
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private static JsonNode integer(Number canonical) {
        return canonical instanceof Double small
                ? NODES.numberNode(small)
                : canonical instanceof BigInteger huge
                        ? NODES.numberNode(huge)
                        : NODES.numberNode(canonical.longValue());
    }

    private static JsonNode members(JsonParser parser) throws IOException {
        ObjectNode members = NODES.objectNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            JsonNode earlier = members.replace(name, value(parser));
            if (earlier != null && !earlier.isNull()) {
                throw new BadMessageException("an object has the member " + quoted(name) + " twice");
            }
        }
        return members;
    }

    /** Builds an object from alternating names and values, and keeps their order. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return members;
    }

    /** Writes maps, lists and scalars as one line of ASCII, with its line feed. */
    public static byte[] line(@Nullable Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(256);
        try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
            write(value, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        bytes.write('\n');
        return bytes.toByteArray();
    }

    /** As {@link #line}, without the line feed. */
    public static String text(@Nullable Object value) {
        return new String(line(value), StandardCharsets.UTF_8).strip();
    }

    private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Map<?, ?> members) {
            json.writeStartObject();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                json.writeFieldName(member.getKey().toString());
                write(member.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof int[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else {
            json.writeObject(value);
        }
    }

    /** Quotes the start of the bytes, for an error message. */
    public static String excerpt(ByteBuffer bytes) {
        return quoted(new String(
                bytes.array(),
                bytes.arrayOffset() + bytes.position(),
                Math.min(bytes.remaining(), 4 * LONGEST_EXCERPT),
                StandardCharsets.UTF_8));
    }

    public static String quoted(String text) {
        return "'" + (text.length() > LONGEST_EXCERPT ? text.substring(0, LONGEST_EXCERPT) + "..." : text) + "'";
    }
}
