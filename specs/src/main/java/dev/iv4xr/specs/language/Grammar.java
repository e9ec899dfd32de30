package dev.iv4xr.specs.language;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.yaml.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A family of steps, and how one of them is read. A step's keys may stand inside its value or beside its name.
 *
 * @param noun what messages call a step
 * @param common the keys that every step may carry
 * @param listed the step that a bare list stands for
 */
public record Grammar<T>(
        String noun, Map<String, Form<T>> forms, List<Key<?>> common, String listed, Finisher<T> finisher)
        implements Type<T> {

    /** Applies the common keys to a built step. */
    public interface Finisher<T> {
        /** @param label what reports call it; empty for a bare list */
        T finish(T step, String label, Fields common);
    }

    static <T> Grammar<T> of(
            String noun, List<Form<T>> forms, List<Key<?>> common, String listed, Finisher<T> finisher) {
        Map<String, Form<T>> byName = new LinkedHashMap<>();
        forms.forEach(form -> byName.put(form.name(), form));
        return new Grammar<>(noun, Collections.unmodifiableMap(byName), common, listed, finisher);
    }

    @Override
    public T read(Node node, Context context) {
        if (node instanceof Node.Items) {
            return read(new Node.Entry(new Node.Scalar(listed, true, node.source()), node), Map.of(), context, false);
        }
        if (node instanceof Node.Scalar word && !word.isEmpty()) {
            return read(new Node.Entry(word, new Node.Scalar("", true, node.source())), Map.of(), context, true);
        }
        if (!(node instanceof Node.Mapping mapping) || mapping.entries().isEmpty()) {
            throw Types.mismatch("a " + noun, node);
        }
        Node.Entry step = stepOf(mapping);
        Node.Mapping beside = mapping.keeping(key -> !key.equals(step.key().text()));
        return read(step, beside.entries(), context, true);
    }

    private Node.Entry stepOf(Node.Mapping mapping) {
        List<Node.Entry> steps = mapping.entries().values().stream()
                .filter(entry -> forms.containsKey(entry.key().text()))
                .toList();
        if (steps.size() > 1) {
            throw new Mistake(
                    steps.get(1).key().source(),
                    steps.get(0).key().describe() + " and " + steps.get(1).key().describe() + " are two " + noun
                            + "s; make them a list, each with its own '-'");
        }
        return Stream.concat(
                        steps.stream(),
                        mapping.entries().values().stream()
                                .filter(entry -> !hasKey(common, entry.key().text())))
                .findFirst()
                .orElseThrow(() -> new Mistake(
                        mapping.source(),
                        "this names no " + noun + "; choose from: " + String.join(", ", forms.keySet())));
    }

    private T read(Node.Entry step, Map<String, Node.Entry> beside, Context context, boolean labelled) {
        Form<T> form = form(step.key(), context);
        Map<String, Node.Entry> own = new LinkedHashMap<>();
        Map<String, Node.Entry> shared = new LinkedHashMap<>();
        inside(form, step)
                .forEach((name, entry) ->
                        (hasKey(common, name) && !hasKey(form.keys(), name) ? shared : own).put(name, entry));
        beside.forEach((name, entry) -> {
            if ((hasKey(common, name) ? shared : own).putIfAbsent(name, entry) != null) {
                context.diagnostics()
                        .mistake(entry.key().source(), "'" + name + "' is given twice for this " + form.name());
            }
        });
        Source source = step.key().source();
        Fields commonFields = Fields.readWhatFits(form.name(), new Node.Mapping(shared, source), common, context);
        // The common keys are listed too, only so that a slip in one of them gets a suggestion.
        List<Key<?>> keys = Stream.concat(
                        form.keys().stream(), common.stream().filter(key -> !hasKey(form.keys(), key.name())))
                .toList();
        Fields fields = Fields.read(form.name(), new Node.Mapping(own, source), keys, context);
        return finisher.finish(
                form.builder().apply(fields), labelled ? label(form, fields) : "", commonFields.orGiveUp());
    }

    private Form<T> form(Node.Scalar name, Context context) {
        Form<T> form = forms.get(name.text());
        if (form == null) {
            String start = name.text().split("[ :]", 2)[0];
            String advice = forms.containsKey(start)
                    ? "write a colon and a space after '" + start + "'"
                    : Slips.advice(name.text(), forms.keySet());
            throw new Mistake(name.source(), "unknown " + noun + " " + name.describe() + "; " + advice);
        }
        Context.Target game = context.game();
        if (form.walks() && game != null && !game.offer().navigates()) {
            context.diagnostics()
                    .mistake(
                            name.source(),
                            form.name() + " needs a navigation mesh, graph or cells, which " + game.name()
                                    + " does not offer");
        }
        return form;
    }

    /** The keys that the step's own value gives. */
    private Map<String, Node.Entry> inside(Form<T> form, Node.Entry step) {
        Node value = step.value();
        if (value instanceof Node.Scalar scalar && scalar.isEmpty()) {
            return Map.of();
        }
        if (value instanceof Node.Mapping mapping && namesItsKeys(form, mapping)) {
            return mapping.entries();
        }
        if (form.shorthand() == Form.Shorthand.NONE) {
            String keys =
                    form.keys().stream().map(key -> key.name() + ": ...").collect(Collectors.joining(", ", "{", "}"));
            throw new Mistake(
                    value.source(), form.name() + (form.keys().isEmpty() ? " takes no value" : " takes keys: " + keys));
        }
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        if (form.shorthand() == Form.Shorthand.NESTED && value instanceof Node.Mapping mapping) {
            entries.putAll(mapping.keeping(key -> hasKey(form.keys(), key)).entries());
            value = mapping.keeping(key -> !hasKey(form.keys(), key));
        }
        entries.put(form.keys().get(0).name(), new Node.Entry(step.key(), value));
        return entries;
    }

    private static boolean namesItsKeys(Form<?> form, Node.Mapping mapping) {
        return switch (form.shorthand()) {
            case NONE -> true;
            case VALUE -> !Operands.isComputed(mapping);
            case NESTED -> mapping.get(form.keys().get(0).name()) != null;
            case ONLY -> false;
        };
    }

    private static boolean hasKey(List<Key<?>> keys, String name) {
        return keys.stream().anyMatch(key -> key.name().equals(name));
    }

    /** The step's name, and the first of its arguments if that is no step itself. */
    private static String label(Form<?> form, Fields fields) {
        if (form.shorthand() == Form.Shorthand.NESTED || form.shorthand() == Form.Shorthand.ONLY) {
            return form.name();
        }
        String argument = form.keys().stream()
                .filter(key -> fields.node(key) != null)
                .findFirst()
                .filter(key -> !key.name().equals("do"))
                .map(key -> brief(Objects.requireNonNull(fields.node(key)), fields.context()))
                .orElse("");
        return (form.name() + " " + (argument.length() > 80 ? argument.substring(0, 80) + "..." : argument)).strip();
    }

    private static String brief(Node node, Context context) {
        Node filled = context.params().fill(node);
        if (filled instanceof Node.Items list) {
            return list.items().stream().map(item -> brief(item, context)).collect(Collectors.joining(", ", "[", "]"));
        }
        if (filled instanceof Node.Mapping mapping) {
            return mapping.get("expr") instanceof Node.Scalar expression ? "{" + expression.text() + "}" : "";
        }
        return filled.brief();
    }
}
