package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.library.FindMatch;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads selectors, such as {@code {type: Coin}}, which may stand wherever a step takes an entity's id. */
final class SelectorTypes {
    private static final Key<String> TYPE = Key.optional("type", ValueTypes.ID, "Its type.");
    private static final Key<String> TEXT =
            Key.optional("text", ValueTypes.ID, "The text that it shows, or some whole words of that.");
    private static final Key<Expression> THAT =
            Key.optional("that", ValueTypes.CONDITION, "A condition on `it`.").binding(fields -> "it");
    private static final Key<Double> NEAR =
            Key.optional("near", ValueTypes.POSITIVE, "Its greatest distance from the agent.");
    static final Key<Duration> TIMEOUT =
            Key.optional("timeout", ValueTypes.DURATION, "The game time to wait for it. The default is 60s.");

    static final List<Key<?>> KEYS = List.of(TYPE, TEXT, THAT, NEAR, TIMEOUT);
    private static final ValueType<Fields> FIELDS =
            ValueType.of(JsonSchemas.ref("selector"), ValueTypes.fields("a selector", KEYS));

    /** For a step that looks for the matches by itself. */
    static final ValueType<Selector> SELECTOR = FIELDS.map(SelectorTypes::selector);

    /** A selector, or else an id or a widget's text. */
    static final ValueType<Operand<Selector>> NAMED =
            ValueType.of(JsonSchemas.either(OperandTypes.ID.schema(), FIELDS.schema()), (node, context) -> {
                if (isSelector(node, context)) {
                    return Operand.of(SELECTOR.read(context.params().fill(node), context));
                }
                Operand<String> name = OperandTypes.ID.read(node, context);
                return scope -> Selector.named(name.resolve(scope));
            });

    /** For a step that brings an entity or a widget into view, and so does its own search. */
    static final ValueType<Operand<String>> OBSERVED = ValueType.of(NAMED.schema(), (node, context) -> {
        if (!isSelector(node, context)) {
            return OperandTypes.ID.read(node, context);
        }
        Fields fields = FIELDS.read(context.params().fill(node), context);
        return new FindMatch(selector(fields), patience(fields));
    });

    private SelectorTypes() {}

    /** Whether a {@code when} is a selector. Only a lone param is filled in, since a condition's text is not. */
    static boolean standsForCondition(YamlNode node, ParseContext context) {
        return (!(node instanceof YamlNode.Scalar scalar) || scalar.text().matches("\\$\\{[^}]*}"))
                && isSelector(node, context);
    }

    static boolean isSelector(YamlNode node, ParseContext context) {
        return context.params().fill(node) instanceof YamlNode.Mapping mapping && isSelector(mapping);
    }

    static boolean isSelector(YamlNode.Mapping mapping) {
        return Stream.of(TYPE, TEXT, THAT, NEAR).anyMatch(key -> mapping.get(key.name()) != null);
    }

    /**
     * A type that also takes a selector. The step then waits for a match before it starts, and gets the nearest.
     *
     * @param fromId converts the id of that match
     */
    static <T> ValueType<Operand<T>> orSelector(ValueType<Operand<T>> plain, Function<String, T> fromId) {
        return ValueType.of(JsonSchemas.either(plain.schema(), FIELDS.schema()), (node, context) -> {
            if (!isSelector(node, context)) {
                return plain.read(node, context);
            }
            Fields fields = FIELDS.read(context.params().fill(node), context);
            Selector selector = selector(fields).withoutWidgets();
            context.parseState().noteSelector(new FindMatch(selector, patience(fields)));
            return scope -> fromId.apply(selector.resolve(scope));
        });
    }

    /** Lets the {@code timeout} of a selector stand among the keys of its step, as that of a click does. */
    static void moveTimeoutInto(String key, Map<String, YamlNode.Entry> step, ParseContext context) {
        YamlNode.Entry given = step.get(key);
        if (given != null
                && step.containsKey(TIMEOUT.name())
                && context.params().fill(given.value()) instanceof YamlNode.Mapping selector
                && isSelector(selector)) {
            Map<String, YamlNode.Entry> entries = new LinkedHashMap<>(selector.entries());
            entries.put(TIMEOUT.name(), Objects.requireNonNull(step.remove(TIMEOUT.name())));
            step.put(key, new YamlNode.Entry(given.key(), new YamlNode.Mapping(entries, selector.source())));
        }
    }

    /** The {@code timeout} of a step, or else that of the selector under one of its keys. */
    static double patience(Fields step, Key<?> key) {
        YamlNode node = step.node(key);
        ParseContext context = step.context();
        return patience(
                step.has(TIMEOUT) || node == null || !isSelector(node, context)
                        ? step
                        : FIELDS.read(context.params().fill(node), context));
    }

    static double patience(Fields fields) {
        return fields.find(TIMEOUT).map(time -> time.toNanos() / 1e9).orElse(FindMatch.PATIENCE);
    }

    private static Selector selector(Fields fields) {
        if (!isSelector(fields.mapping())) {
            throw new InvalidInputException(fields.source(), "a selector needs 'type', 'text', 'that' or 'near'");
        }
        return new Selector(
                null,
                fields.find(TYPE).orElse(null),
                fields.find(TEXT).orElse(null),
                fields.find(THAT).orElse(null),
                fields.find(NEAR).orElse(null),
                true);
    }
}
