package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.library.FindMatch;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.time.Duration;
import java.util.List;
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

    private SelectorTypes() {}

    static boolean isKey(String name) {
        return KEYS.stream().anyMatch(key -> key.name().equals(name));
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
            Selector selector = selector(fields);
            context.parseState().noteSelector(new FindMatch(selector, patience(fields)));
            return scope -> fromId.apply(selector.resolve(scope));
        });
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
                fields.find(NEAR).orElse(null));
    }
}
