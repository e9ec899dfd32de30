package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds the steps and conditions of derived tests, as maps and lists that may hold the goal model's own YAML nodes.
 */
final class DerivedSteps {
    private DerivedSteps() {}

    static String not(YamlNode.Scalar condition) {
        return "!" + bracketed(condition);
    }

    static String either(YamlNode.Scalar... conditions) {
        return joined(Stream.of(conditions), " || ");
    }

    static String both(List<YamlNode.Scalar> conditions) {
        return joined(conditions.stream(), " && ");
    }

    private static String joined(Stream<YamlNode.Scalar> conditions, String operator) {
        return conditions.map(DerivedSteps::bracketed).collect(Collectors.joining(operator));
    }

    /** A comment runs to the end of its line, so the closing bracket may need a new line. */
    private static String bracketed(YamlNode.Scalar condition) {
        String text = condition.text().strip();
        return "(" + text + (text.contains("//") ? "\n)" : ")");
    }

    static Object set(String variable, Object value) {
        return Map.of("set", Map.of(variable, value));
    }

    static Object pause(long cycles) {
        return Map.of("wait", Map.of("cycles", cycles));
    }

    /** Plays the goal, and fails with the message as soon as the condition holds. */
    static Object unless(Object condition, String message, Object goal) {
        Object alarm = JsonSchemas.of("when", condition, "do", Map.of("fail", message));
        return Map.of("interrupt", JsonSchemas.of("do", goal, "handlers", List.of(alarm)));
    }

    static Object check(String name, Object condition) {
        return JsonSchemas.of("name", name, "assert", condition);
    }

    static Object await(String name, Object condition, long budget) {
        return JsonSchemas.of("name", name, "wait", Map.of("until", condition), "budget", budget);
    }

    /** One step or a list of them, as a list. */
    static List<Object> of(YamlNode steps) {
        return List.copyOf(steps instanceof YamlNode.Items ? steps.children() : List.of(steps));
    }

    static Object plain(Object value) {
        return PlainYaml.map(value, leaf -> leaf instanceof YamlNode node ? PlainYaml.of(node) : leaf);
    }

    /** @param source the position for all values that have none of their own */
    static YamlNode node(Object value, Source source) {
        if (value instanceof Map<?, ?> map) {
            Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
            map.forEach((key, member) -> entries.put(
                    key.toString(),
                    new YamlNode.Entry(new YamlNode.Scalar(key.toString(), true, source), node(member, source))));
            return new YamlNode.Mapping(entries, source);
        }
        if (value instanceof List<?> list) {
            return new YamlNode.Items(
                    list.stream().map(item -> node(item, source)).toList(), source);
        }
        return value instanceof YamlNode node
                ? node
                : new YamlNode.Scalar(value.toString(), !(value instanceof String), source);
    }
}
