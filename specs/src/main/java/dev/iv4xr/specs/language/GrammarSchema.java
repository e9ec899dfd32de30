package dev.iv4xr.specs.language;

import dev.iv4xr.engine.goal.Goal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON Schema of a family of steps. It follows the ways of writing one that {@link StepGrammar} reads. */
public final class GrammarSchema {
    private GrammarSchema() {}

    public static Map<String, Object> selector() {
        return JsonSchemas.object(SelectorTypes.KEYS);
    }

    /** A bare word, a list, or a mapping that names one step. */
    public static Map<String, Object> of(StepGrammar<?> grammar) {
        List<String> words = grammar.steps().values().stream()
                .filter(definition -> definition.keys().isEmpty()
                        || (definition.shorthand() == StepDefinition.Shorthand.VALUE
                                && definition.keys().stream().noneMatch(Key::required)))
                .map(StepDefinition::name)
                .toList();
        return JsonSchemas.byType(
                "object",
                JsonSchemas.ref(grammar.noun() + "-step"),
                JsonSchemas.byType(
                        "array", JsonSchemas.list(JsonSchemas.ref(grammar.noun())), JsonSchemas.of("enum", words)));
    }

    /** @param common the keys that may stand beside any of the steps */
    public static Map<String, Object> mapping(
            Collection<? extends StepDefinition<?>> definitions, List<Key<?>> common) {
        Map<String, Object> names = new LinkedHashMap<>();
        definitions.forEach(
                definition -> names.put(definition.name(), JsonSchemas.of("description", definition.description())));
        names.putAll(JsonSchemas.properties(common));
        return JsonSchemas.of(
                "type",
                "object",
                "properties",
                names,
                "anyOf",
                definitions.stream()
                        .map(definition -> JsonSchemas.requiring(definition.name()))
                        .toList(),
                "allOf",
                definitions.stream()
                        .map(definition -> JsonSchemas.of(
                                "if", JsonSchemas.requiring(definition.name()), "then", step(definition, common)))
                        .toList());
    }

    private static Map<String, Object> step(StepDefinition<?> definition, List<Key<?>> common) {
        List<Key<?>> keys =
                Stream.concat(common.stream(), definition.keys().stream()).toList();
        Map<String, Object> beside = JsonSchemas.properties(keys);

        beside.put(definition.name(), value(definition, keys));
        List<Object> needs = definition.keys().stream()
                .filter(Key::required)
                .<Object>map(key -> given(definition, key))
                .toList();
        Map<String, Object> step = JsonSchemas.of("properties", beside, "additionalProperties", false);
        if (definition.shorthand() == StepDefinition.Shorthand.SELECTOR) {
            // A selector's timeout may stand here too, but is not to be listed among the step's own keys.
            step = JsonSchemas.plus(
                    step,
                    "patternProperties",
                    Map.of(
                            "^" + SelectorTypes.TIMEOUT.name() + "$",
                            SelectorTypes.TIMEOUT.type().schema()));
        }
        return needs.isEmpty() ? step : JsonSchemas.plus(step, "allOf", needs);
    }

    private static Map<String, Object> value(StepDefinition<?> definition, List<Key<?>> keys) {
        Map<String, Object> named = JsonSchemas.optionalObject(keys);
        if (definition.shorthand() == StepDefinition.Shorthand.NONE) {
            return JsonSchemas.either(named, JsonSchemas.NOTHING);
        }
        Key<?> first = definition.keys().get(0);
        return switch (definition.shorthand()) {
            case VALUE -> JsonSchemas.either(first.type().schema(), named, JsonSchemas.NOTHING);
            case SELECTOR ->
                JsonSchemas.either(
                        first.type().schema(),
                        JsonSchemas.optionalObject(Stream.concat(SelectorTypes.KEYS.stream(), keys.stream())
                                .toList()),
                        JsonSchemas.NOTHING);
            case NESTED ->
                JsonSchemas.either(
                        first.type().schema(),
                        JsonSchemas.plus(named, "required", List.of(first.name())),
                        // Its other keys may be mixed into the inner goal.
                        definition.keys().size() == 1 ? JsonSchemas.NOTHING : mixed(definition));
            default -> first.type().schema();
        };
    }

    private static Map<String, Object> mixed(StepDefinition<?> definition) {
        StepGrammar<Goal> goals = StepTypes.goals();
        List<Key<?>> extra = Stream.concat(
                        goals.common().stream(), definition.keys().stream().skip(1))
                .toList();
        return mapping(
                goals.steps().values().stream()
                        .filter(inner -> !inner.equals(definition))
                        .toList(),
                extra);
    }

    /**
     * A required key may stand beside the step's name or inside its value. The first key may also be the value itself.
     */
    private static Map<String, Object> given(StepDefinition<?> definition, Key<?> key) {
        if (definition.shorthand() == StepDefinition.Shorthand.NESTED) {
            return JsonSchemas.of(
                    "properties", JsonSchemas.of(definition.name(), JsonSchemas.of("not", JsonSchemas.NOTHING)));
        }
        Map<String, Object> inside = JsonSchemas.requiring(key.name());
        boolean first = definition.shorthand() != StepDefinition.Shorthand.NONE
                && definition.keys().get(0).equals(key);
        if (first && definition.shorthand() == StepDefinition.Shorthand.SELECTOR) {
            inside = JsonSchemas.of(
                    "anyOf",
                    Stream.concat(Stream.of(key), SelectorTypes.KEYS.stream())
                            .map(each -> JsonSchemas.requiring(each.name()))
                            .toList());
        }
        return JsonSchemas.either(
                JsonSchemas.requiring(key.name()),
                JsonSchemas.of(
                        "properties",
                        JsonSchemas.of(
                                definition.name(),
                                first ? JsonSchemas.either(inside, key.type().schema()) : inside)));
    }
}
