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

    /** A bare word, a list, or a mapping that names one step. */
    public static Map<String, Object> of(StepGrammar<?> grammar) {
        List<String> words = grammar.forms().values().stream()
                .filter(form -> form.keys().isEmpty())
                .map(StepDefinition::name)
                .toList();
        return JsonSchemas.byType(
                "object",
                JsonSchemas.ref(grammar.noun() + "-step"),
                JsonSchemas.byType(
                        "array", JsonSchemas.list(JsonSchemas.ref(grammar.noun())), JsonSchemas.of("enum", words)));
    }

    /** @param common the keys that may stand beside any of the steps */
    public static Map<String, Object> mapping(Collection<? extends StepDefinition<?>> forms, List<Key<?>> common) {
        Map<String, Object> names = new LinkedHashMap<>();
        forms.forEach(form -> names.put(form.name(), JsonSchemas.of("description", form.description())));
        names.putAll(JsonSchemas.properties(common));
        return JsonSchemas.of(
                "type",
                "object",
                "properties",
                names,
                "anyOf",
                forms.stream().map(form -> JsonSchemas.requiring(form.name())).toList(),
                "allOf",
                forms.stream()
                        .map(form ->
                                JsonSchemas.of("if", JsonSchemas.requiring(form.name()), "then", step(form, common)))
                        .toList());
    }

    private static Map<String, Object> step(StepDefinition<?> form, List<Key<?>> common) {
        List<Key<?>> keys = Stream.concat(common.stream(), form.keys().stream()).toList();
        Map<String, Object> beside = JsonSchemas.properties(keys);
        beside.put(form.name(), value(form, keys));
        List<Object> needs = form.keys().stream()
                .filter(Key::required)
                .<Object>map(key -> given(form, key))
                .toList();
        Map<String, Object> step = JsonSchemas.of("properties", beside, "additionalProperties", false);
        return needs.isEmpty() ? step : JsonSchemas.plus(step, "allOf", needs);
    }

    private static Map<String, Object> value(StepDefinition<?> form, List<Key<?>> keys) {
        Map<String, Object> named = JsonSchemas.optionalObject(keys);
        if (form.shorthand() == StepDefinition.Shorthand.NONE) {
            return JsonSchemas.either(named, JsonSchemas.NOTHING);
        }
        Key<?> first = form.keys().get(0);
        return switch (form.shorthand()) {
            case VALUE -> JsonSchemas.either(first.type().shape(), named, JsonSchemas.NOTHING);
            case NESTED ->
                JsonSchemas.either(
                        first.type().shape(),
                        JsonSchemas.plus(named, "required", List.of(first.name())),
                        // Its other keys may be mixed into the inner goal.
                        form.keys().size() == 1 ? JsonSchemas.NOTHING : mixed(form));
            default -> first.type().shape();
        };
    }

    private static Map<String, Object> mixed(StepDefinition<?> form) {
        StepGrammar<Goal> goals = StepTypes.goals();
        List<Key<?>> extra = Stream.concat(
                        goals.common().stream(), form.keys().stream().skip(1))
                .toList();
        return mapping(
                goals.forms().values().stream()
                        .filter(inner -> !inner.equals(form))
                        .toList(),
                extra);
    }

    /**
     * A required key may stand beside the step's name or inside its value. The first key may also be the value itself.
     */
    private static Map<String, Object> given(StepDefinition<?> form, Key<?> key) {
        if (form.shorthand() == StepDefinition.Shorthand.NESTED) {
            return JsonSchemas.of(
                    "properties", JsonSchemas.of(form.name(), JsonSchemas.of("not", JsonSchemas.NOTHING)));
        }
        Map<String, Object> inside = JsonSchemas.requiring(key.name());
        boolean first = form.shorthand() != StepDefinition.Shorthand.NONE
                && form.keys().get(0).equals(key);
        return JsonSchemas.either(
                JsonSchemas.requiring(key.name()),
                JsonSchemas.of(
                        "properties",
                        JsonSchemas.of(
                                form.name(),
                                first ? JsonSchemas.either(inside, key.type().shape()) : inside)));
    }
}
