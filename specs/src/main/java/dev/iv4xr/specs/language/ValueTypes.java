package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import dev.iv4xr.specs.yaml.YamlNode;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The types of plain values. Each parses the text as typed, and ignores YAML's own typing. */
public final class ValueTypes {
    private static final Pattern NUMERAL = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern SPAN = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|h)");
    private static final Map<String, Long> NANOS =
            Map.of("ms", 1_000_000L, "s", 1_000_000_000L, "m", 60_000_000_000L, "h", 3_600_000_000_000L);

    public static final ValueType<YamlNode> NODE = (node, context) -> node;

    public static final ValueType<String> TEXT = scalar("text", text -> text.isBlank() ? null : text);

    public static final ValueType<String> ANY_TEXT = scalar("text", text -> text);

    static final ValueType<String> FIELD_NAME =
            TEXT.where(ExpressionCompiler::isFieldName, "a name of letters, digits and _");

    public static final ValueType<String> ID =
            ValueType.of(JsonSchemas.TEXT, (node, context) -> straight(TEXT.read(node, context), node));

    /**
     * Text for a game, which may be empty or blank. A key with nothing at all after it is refused as a likely mistake.
     */
    static final ValueType<String> GAME_TEXT = ValueType.of(JsonSchemas.TEXT, (node, context) -> {
        if (node instanceof YamlNode.Scalar scalar && scalar.isEmpty()) {
            throw mismatch("text, or \"\" for empty text", node);
        }
        return straight(ANY_TEXT.read(node, context), node);
    });

    public static final ValueType<Boolean> BOOLEAN = scalar(
            JsonSchemas.of("type", "boolean"),
            "true or false",
            text -> text.matches("true|True|TRUE|false|False|FALSE") ? Boolean.valueOf(text) : null);

    public static final ValueType<Double> NUMBER = scalar(
                    JsonSchemas.of("type", "number"),
                    "a number, such as 2 or 0.5",
                    text -> NUMERAL.matcher(text).matches() ? Double.valueOf(text) : null)
            .where(number -> Math.abs(number) < 1e9, "a number under a billion");

    /** A number for a game, which may be an id of 64 bits. */
    static final ValueType<Number> GAME_NUMBER = ValueType.of(NUMBER.schema(), (node, context) -> {
        if (context.params().fill(node) instanceof YamlNode.Scalar scalar
                && scalar.text().matches("-?\\d{10,20}")) {
            Number whole = WholeNumbers.canonical(new BigInteger(scalar.text()));
            if (whole instanceof Double && WholeNumbers.isLarge(whole)) {
                throw mismatch("a whole number of at most 64 bits", scalar);
            }
            return whole;
        }
        return NUMBER.read(node, context);
    });

    public static final ValueType<Double> POSITIVE = NUMBER.where(number -> number > 0, "a number above 0");

    public static final ValueType<Long> COUNT = scalar(
            JsonSchemas.of("type", List.of("integer", "string"), "minimum", 0, "pattern", "^[0-9_]+$"),
            "a whole number, 0 or more",
            text -> text.matches("\\d[\\d_]{0,17}") ? Long.valueOf(text.replace("_", "")) : null);

    public static final ValueType<Long> POSITIVE_COUNT = COUNT.where(count -> count > 0, "a whole number, 1 or more");
    public static final ValueType<Long> CYCLES = COUNT.where(count -> count > 0, "a number of cycles, 1 or more");

    public static final ValueType<Duration> DURATION = scalar(
            JsonSchemas.of("type", "string", "pattern", "^" + SPAN + "$"),
            "a time with its unit, such as 60ms, 30s, 10m or 2h",
            ValueTypes::duration);

    public static final ValueType<Double> SHARE =
            NUMBER.where(number -> number >= 0 && number <= 1, "a share from 0 to 1, such as 0.9");

    /** A file that a run writes. Unlike {@link #PATH}, a change to it does not start a new run under --watch. */
    public static final ValueType<Path> OUTPUT_PATH = ValueType.of(JsonSchemas.TEXT, (node, context) -> {
        try {
            return context.parseState()
                    .anchor(node.source().file())
                    .toAbsolutePath()
                    .resolveSibling(ID.read(node, context))
                    .normalize();
        } catch (InvalidPathException e) {
            throw new InvalidInputException(node.source(), "this is no valid path: " + e.getReason());
        }
    });

    public static final ValueType<Path> PATH = ValueType.of(JsonSchemas.TEXT, (node, context) -> {
        Path file = OUTPUT_PATH.read(node, context);
        context.parseState().noteFile(file);
        return file;
    });

    static final ValueType<Vec3> POSITION = ValueType.of(
            JsonSchemas.either(
                    JsonSchemas.of("type", "array", "items", NUMBER.schema(), "minItems", 3, "maxItems", 3),
                    JsonSchemas.PARAM),
            (node, context) -> {
                YamlNode filled = context.params().fill(node);
                if (!(filled instanceof YamlNode.Items list) || list.items().size() != 3) {
                    throw new InvalidInputException(
                            node.source(), "expected a position of three numbers, [x, y, z], where y is up");
                }
                List<Double> parts = listOf(NUMBER).read(filled, context);
                return new Vec3(parts.get(0), parts.get(1), parts.get(2));
            });

    public static final ValueType<YamlNode.Mapping> MAPPING =
            ValueType.of(JsonSchemas.of("type", List.of("object", "null")), (node, context) -> {
                if (node instanceof YamlNode.Mapping mapping) {
                    return mapping;
                }
                if (node instanceof YamlNode.Scalar scalar && scalar.isEmpty()) {
                    return YamlNode.Mapping.empty(node.source());
                }
                throw mismatch("keys with values, as in 'key: value'", node);
            });

    public static final ValueType<Expression> EXPRESSION = expression(ExpressionCompiler.Expected.ANYTHING);
    public static final ValueType<Expression> CONDITION = expression(ExpressionCompiler.Expected.CONDITION);
    static final ValueType<Expression> LIST_EXPRESSION = expression(ExpressionCompiler.Expected.LIST);
    public static final ValueType<Expression> NUMBER_EXPRESSION = expression(ExpressionCompiler.Expected.NUMBER);

    private ValueTypes() {}

    private static String straight(String text, YamlNode node) {
        if (text.matches("(?s)[\u2018\u201C\u201E].*[\u2019\u201D\u201C]")) {
            throw new InvalidInputException(
                    node.source(),
                    "these are curly quotes, which would become part of the value; use straight ones, or none");
        }
        return text;
    }

    static InvalidInputException mismatch(String expected, YamlNode found) {
        return new InvalidInputException(found.source(), "expected " + expected + ", but found " + found.describe());
    }

    /** @param parser gives null for text that is no such value */
    public static <T> ValueType<T> scalar(String expected, Function<String, @Nullable T> parser) {
        return ValueType.of(JsonSchemas.TEXT, reader(expected, parser));
    }

    private static <T> ValueType<T> scalar(
            Map<String, Object> shape, String expected, Function<String, @Nullable T> parser) {
        return ValueType.of(JsonSchemas.either(shape, JsonSchemas.PARAM), reader(expected, parser));
    }

    public static ValueType<String> oneOf(String... words) {
        List<String> known = List.of(words);
        return ValueType.of(JsonSchemas.either(JsonSchemas.of("enum", known), JsonSchemas.PARAM), (node, context) -> {
            String word = TEXT.read(node, context);
            if (!known.contains(word)) {
                throw new InvalidInputException(
                        node.source(), "unknown value '" + word + "'; " + Names.suggest(word, known));
            }
            return word;
        });
    }

    /** A value of this shape that is kept as a node, to be read when more is known. */
    public static ValueType<YamlNode> deferred(Map<String, Object> shape) {
        return ValueType.of(shape, NODE);
    }

    public static ValueType<Fields> fields(String owner, List<Key<?>> keys) {
        return ValueType.of(
                JsonSchemas.object(keys),
                (node, context) -> Fields.read(owner, MAPPING.read(node, context), keys, context));
    }

    private static <T> ValueType<T> reader(String expected, Function<String, @Nullable T> parser) {
        return (node, context) -> {
            YamlNode filled = context.params().fill(node);
            T value = filled instanceof YamlNode.Scalar scalar ? parser.apply(scalar.text()) : null;
            if (value == null) {
                throw mismatch(expected, filled);
            }
            return value;
        };
    }

    /** A list of one or more. A single value stands for a list of it. */
    public static <T> ValueType<List<T>> listOf(ValueType<T> item) {
        Map<String, Object> shape = JsonSchemas.byType("array", JsonSchemas.list(item.schema()), item.schema());
        return ValueType.of(shape, (node, context) -> {
            List<YamlNode> items =
                    context.params().fill(node) instanceof YamlNode.Items list ? list.items() : List.of(node);
            if (node instanceof YamlNode.Scalar && items.size() > 1) {
                context.parseState()
                        .charge(items.stream().mapToLong(YamlNode::size).sum(), node.source());
            }
            if (items.isEmpty()) {
                throw mismatch("at least one item", node);
            }
            return context.diagnostics().readAll(items, each -> item.read(each, context));
        });
    }

    /** A mapping whose keys the user chooses, in the order written. */
    public static <T> ValueType<Map<String, T>> mapOf(ValueType<String> key, ValueType<T> value) {
        return ValueType.of(
                JsonSchemas.plus(MAPPING.schema(), "additionalProperties", value.schema()), (node, context) -> {
                    Map<String, T> map = new LinkedHashMap<>();
                    context.diagnostics()
                            .readAll(
                                    MAPPING.read(node, context).entries().values(),
                                    entry -> Map.entry(
                                            key.read(entry.key(), context), value.read(entry.value(), context)))
                            .forEach(entry -> map.put(entry.getKey(), entry.getValue()));
                    return Collections.unmodifiableMap(map);
                });
    }

    private static ValueType<Expression> expression(ExpressionCompiler.Expected expected) {
        return ValueType.of(JsonSchemas.TEXT, (node, context) -> {
            if (!(node instanceof YamlNode.Scalar scalar) || scalar.text().isBlank()) {
                String hint = node instanceof YamlNode.Scalar ? "" : "; if that is the expression, quote it";
                throw new InvalidInputException(
                        node.source(), "expected an expression, but found " + node.describe() + hint);
            }
            context.params().noteUsesIn(scalar.text());
            return ExpressionCompiler.compile(scalar.text(), node.source(), context.vocabulary(), expected);
        });
    }

    /** Null unless the text is a time above zero, with its unit. */
    public static @Nullable Duration duration(String text) {
        Matcher span = SPAN.matcher(text);
        long nanos = span.matches()
                ? Math.round(Double.parseDouble(span.group(1)) * NANOS.getOrDefault(span.group(2), 0L))
                : 0;
        return nanos > 0 ? Duration.ofNanos(nanos) : null;
    }
}
