package dev.iv4xr.specs.goalmodel;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.yaml.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pieces of derived tests, as maps and lists with the model's own nodes among their leaves. */
final class Steps {
    private Steps() {}

    static String not(Node.Scalar condition) {
        return "!" + bracketed(condition);
    }

    static String either(Node.Scalar... conditions) {
        return joined(Stream.of(conditions), " || ");
    }

    static String both(List<Node.Scalar> conditions) {
        return joined(conditions.stream(), " && ");
    }

    private static String joined(Stream<Node.Scalar> conditions, String operator) {
        return conditions.map(Steps::bracketed).collect(Collectors.joining(operator));
    }

    /** A comment runs to the end of its line, so the bracket must not stand on that. */
    private static String bracketed(Node.Scalar condition) {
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
        Object alarm = Shapes.of("when", condition, "do", Map.of("fail", message));
        return Map.of("interrupt", Shapes.of("do", goal, "handlers", List.of(alarm)));
    }

    static Object check(String name, Object condition) {
        return Shapes.of("name", name, "assert", condition);
    }

    static Object await(String name, Object condition, long budget) {
        return Shapes.of("name", name, "wait", Map.of("until", condition), "budget", budget);
    }

    /** One step or a list of them, as a list. */
    static List<Object> of(Node steps) {
        return List.copyOf(steps instanceof Node.Items ? steps.children() : List.of(steps));
    }

    static Object plain(Object value) {
        return Plain.map(value, leaf -> leaf instanceof Node node ? Plain.of(node) : leaf);
    }

    /** @param source the place of all that has none of its own */
    static Node node(Object value, Source source) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Node.Entry> entries = new LinkedHashMap<>();
            map.forEach((key, member) -> entries.put(
                    key.toString(),
                    new Node.Entry(new Node.Scalar(key.toString(), true, source), node(member, source))));
            return new Node.Mapping(entries, source);
        }
        if (value instanceof List<?> list) {
            return new Node.Items(list.stream().map(item -> node(item, source)).toList(), source);
        }
        return value instanceof Node node
                ? node
                : new Node.Scalar(value.toString(), !(value instanceof String), source);
    }
}
