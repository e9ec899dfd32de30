package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Abilities;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A family of steps, such as goals or tactics, and how one is read. A step's keys may stand inside its value or beside
 * its name.
 *
 * @param noun what messages call a step
 * @param common the keys that every step may carry
 * @param listed the step that a bare list stands for
 */
public record StepGrammar<T>(
        String noun, Map<String, StepDefinition<T>> steps, List<Key<?>> common, String listed, Finisher<T> finisher)
        implements ValueType<T> {

    /** Applies the common keys to a built step. */
    public interface Finisher<T> {
        /** @param label what reports call it; empty for a bare list */
        T finish(T step, String label, Fields common);
    }

    static <T> StepGrammar<T> of(
            String noun,
            List<StepDefinition<T>> definitions,
            List<Key<?>> common,
            String listed,
            Finisher<T> finisher) {
        Map<String, StepDefinition<T>> byName = new LinkedHashMap<>();
        definitions.forEach(definition -> byName.put(definition.name(), definition));
        return new StepGrammar<>(noun, Collections.unmodifiableMap(byName), common, listed, finisher);
    }

    @Override
    public T read(YamlNode node, ParseContext context) {
        if (node instanceof YamlNode.Items) {
            return read(
                    new YamlNode.Entry(new YamlNode.Scalar(listed, true, node.source()), node),
                    Map.of(),
                    context,
                    false);
        }
        if (node instanceof YamlNode.Scalar word && !word.isEmpty()) {
            return read(
                    new YamlNode.Entry(word, new YamlNode.Scalar("", true, node.source())), Map.of(), context, true);
        }
        if (!(node instanceof YamlNode.Mapping mapping) || mapping.entries().isEmpty()) {
            throw ValueTypes.mismatch("a " + noun, node);
        }
        YamlNode.Entry step = stepOf(mapping);
        YamlNode.Mapping beside = mapping.keeping(key -> !key.equals(step.key().text()));
        return read(step, beside.entries(), context, true);
    }

    private YamlNode.Entry stepOf(YamlNode.Mapping mapping) {
        List<YamlNode.Entry> named = mapping.entries().values().stream()
                .filter(entry -> steps.containsKey(entry.key().text()))
                .toList();
        if (named.size() > 1) {
            throw new InvalidInputException(
                    named.get(1).key().source(),
                    named.get(0).key().describe() + " and " + named.get(1).key().describe() + " are two " + noun
                            + "s; make them a list, each with its own '-'");
        }
        return Stream.concat(
                        named.stream(),
                        mapping.entries().values().stream()
                                .filter(entry -> !hasKey(common, entry.key().text())))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        mapping.source(),
                        "this names no " + noun + "; choose from: " + String.join(", ", steps.keySet())));
    }

    private T read(YamlNode.Entry step, Map<String, YamlNode.Entry> beside, ParseContext context, boolean labelled) {
        StepDefinition<T> definition = definition(step.key(), context);
        Map<String, YamlNode.Entry> own = new LinkedHashMap<>();
        Map<String, YamlNode.Entry> shared = new LinkedHashMap<>();
        inside(definition, step)
                .forEach((name, entry) ->
                        (hasKey(common, name) && !hasKey(definition.keys(), name) ? shared : own).put(name, entry));
        beside.forEach((name, entry) -> {
            if ((hasKey(common, name) ? shared : own).putIfAbsent(name, entry) != null) {
                context.diagnostics()
                        .error(entry.key().source(), "'" + name + "' is given twice for this " + definition.name());
            }
        });
        if (definition.shorthand() == StepDefinition.Shorthand.SELECTOR
                && !hasKey(definition.keys(), SelectorTypes.TIMEOUT.name())) {
            SelectorTypes.moveTimeoutInto(definition.keys().get(0).name(), own, context);
        }
        Source source = step.key().source();
        Fields commonFields =
                Fields.readLeniently(definition.name(), new YamlNode.Mapping(shared, source), common, context);
        // The common keys are listed too, only so that a typo in one of them gets a suggestion.
        List<Key<?>> keys = Stream.concat(
                        definition.keys().stream(),
                        common.stream().filter(key -> !hasKey(definition.keys(), key.name())))
                .toList();
        Fields fields = Fields.read(definition.name(), new YamlNode.Mapping(own, source), keys, context);
        return finisher.finish(
                definition.builder().apply(fields), labelled ? label(definition, fields) : "", commonFields.orThrow());
    }

    private StepDefinition<T> definition(YamlNode.Scalar name, ParseContext context) {
        StepDefinition<T> definition = steps.get(name.text());
        if (definition == null) {
            String start = name.text().split("[ :]", 2)[0];
            String advice = steps.containsKey(start)
                    ? "write a colon and a space after '" + start + "'"
                    : KeySuggestions.advice(name.text(), steps.keySet());
            throw new InvalidInputException(name.source(), "unknown " + noun + " " + name.describe() + "; " + advice);
        }
        ParseContext.Target game = context.game();
        if (definition.walks() && game != null && !Abilities.canMoveIn(game.offer())) {
            context.diagnostics()
                    .error(
                            name.source(),
                            definition.name() + " needs a navigation mesh, graph or cells, which " + game.name()
                                    + " does not offer");
        }
        return definition;
    }

    /** The keys that the step's own value gives. */
    private Map<String, YamlNode.Entry> inside(StepDefinition<T> definition, YamlNode.Entry step) {
        YamlNode value = step.value();
        if (value instanceof YamlNode.Scalar scalar && scalar.isEmpty()) {
            return Map.of();
        }
        if (value instanceof YamlNode.Mapping mapping && namesItsKeys(definition, mapping)) {
            return mapping.entries();
        }
        if (definition.shorthand() == StepDefinition.Shorthand.NONE) {
            String keys = definition.keys().stream()
                    .map(key -> key.name() + ": ...")
                    .collect(Collectors.joining(", ", "{", "}"));
            throw new InvalidInputException(
                    value.source(),
                    definition.name() + (definition.keys().isEmpty() ? " takes no value" : " takes keys: " + keys));
        }
        Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
        if (definition.shorthand() == StepDefinition.Shorthand.NESTED && value instanceof YamlNode.Mapping mapping) {
            entries.putAll(
                    mapping.keeping(key -> hasKey(definition.keys(), key)).entries());
            value = mapping.keeping(key -> !hasKey(definition.keys(), key));
        }
        if (definition.shorthand() == StepDefinition.Shorthand.SELECTOR && value instanceof YamlNode.Mapping mapping) {
            Predicate<String> ofStep = key -> hasKey(definition.keys(), key) || hasKey(common, key);
            entries.putAll(mapping.keeping(ofStep).entries());
            value = mapping.keeping(key -> !ofStep.test(key));
        }
        entries.put(definition.keys().get(0).name(), new YamlNode.Entry(step.key(), value));
        return entries;
    }

    private static boolean namesItsKeys(StepDefinition<?> definition, YamlNode.Mapping mapping) {
        return switch (definition.shorthand()) {
            case NONE -> true;
            case VALUE -> !OperandTypes.isComputed(mapping);
            case SELECTOR ->
                !OperandTypes.isComputed(mapping)
                        && (mapping.get(definition.keys().get(0).name()) != null || !SelectorTypes.isSelector(mapping));
            case NESTED -> mapping.get(definition.keys().get(0).name()) != null;
            case ONLY -> false;
        };
    }

    private static boolean hasKey(List<Key<?>> keys, String name) {
        return keys.stream().anyMatch(key -> key.name().equals(name));
    }

    /** The step's name, and the first of its arguments if that is no step itself. */
    private static String label(StepDefinition<?> definition, Fields fields) {
        if (definition.shorthand() == StepDefinition.Shorthand.NESTED
                || definition.shorthand() == StepDefinition.Shorthand.ONLY) {
            return definition.name();
        }
        String argument = definition.keys().stream()
                .filter(key -> fields.node(key) != null)
                .findFirst()
                .filter(key -> !key.name().equals("do"))
                .map(key -> brief(Objects.requireNonNull(fields.node(key)), fields.context()))
                .orElse("");
        return (definition.name() + " " + (argument.length() > 80 ? argument.substring(0, 80) + "..." : argument))
                .strip();
    }

    private static String brief(YamlNode node, ParseContext context) {
        YamlNode filled = context.params().fill(node);
        if (filled instanceof YamlNode.Items list) {
            return list.items().stream().map(item -> brief(item, context)).collect(Collectors.joining(", ", "[", "]"));
        }
        if (filled instanceof YamlNode.Mapping mapping) {
            return mapping.get("expr") instanceof YamlNode.Scalar expression
                    ? "{" + expression.text() + "}"
                    : mapping.entries().entrySet().stream()
                            .map(entry -> entry.getKey() + ": "
                                    + brief(entry.getValue().value(), context))
                            .collect(Collectors.joining(", ", "{", "}"));
        }
        return filled.brief();
    }
}
