package dev.iv4xr.models.written;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the named goals that play a written model's transitions on its game. They keep their source positions. */
final class TransitionGoals {
    private static final Pattern VARS = Pattern.compile("\\bvars\\b");

    private final Map<String, YamlNode.Entry> goals = new LinkedHashMap<>();
    private final Map<String, Integer> unnamed = new HashMap<>();
    private final List<String> transitions = new ArrayList<>();
    private final Fields top;
    private final List<String> variables;
    private final ParseContext context;

    /** Whether a goal or check may read the variables, so that a test must update them as the model does. */
    private final boolean keepsVariables;

    TransitionGoals(Fields top, List<String> variables, ParseContext context) {
        this.top = top;
        this.variables = variables;
        this.context = context;
        if (top.mapping().get("goals") instanceof YamlNode.Mapping own) {
            goals.putAll(own.entries());
        }
        List<YamlNode> played = Stream.concat(
                        top.get(WrittenModelKeys.TRANSITIONS, List.of()).stream()
                                .flatMap(transition -> values(transition, List.of("goal", "checks"))),
                        values(top.mapping(), List.of("goals", "tactics", "trace", "setup")))
                .toList();
        keepsVariables = !variables.isEmpty()
                && (top.mapping().get("include") != null
                        || played.stream()
                                .anyMatch(node -> VARS.matcher(node.brief()).find()));
        if (keepsVariables) {
            played.forEach(this::refuseSets);
        }
    }

    private static Stream<YamlNode> values(YamlNode node, List<String> keys) {
        return node instanceof YamlNode.Mapping mapping
                ? keys.stream().flatMap(key -> Stream.ofNullable(mapping.get(key)))
                : Stream.empty();
    }

    /** If a step set a model's variable, the test's copy would diverge from the model's. */
    private void refuseSets(YamlNode node) {
        if (node instanceof YamlNode.Mapping step && step.get("set") instanceof YamlNode.Mapping set) {
            set.entries().values().stream()
                    .filter(entry -> variables.contains(entry.key().text()))
                    .forEach(
                            entry -> context.diagnostics()
                                    .error(
                                            entry.key().source(),
                                            entry.key().describe()
                                                    + " is a variable of the model, so only the 'set' of a transition may change it"));
        }
        node.children().forEach(this::refuseSets);
    }

    private static YamlNode.Scalar text(String text, Source source) {
        return new YamlNode.Scalar(text, false, source);
    }

    private static YamlNode.Mapping mapping(Map<String, YamlNode> values, Source source) {
        Map<String, YamlNode.Entry> entries = new LinkedHashMap<>();
        values.forEach((key, value) -> entries.put(key, new YamlNode.Entry(text(key, source), value)));
        return new YamlNode.Mapping(entries, source);
    }

    private static YamlNode step(String name, YamlNode value) {
        return mapping(Map.of(name, value), value.source());
    }

    /**
     * Adds the goal of a transition, and returns its name.
     *
     * @param updates whether the transition has valid updates
     */
    String define(Fields transition, boolean updates) {
        List<YamlNode> steps = new ArrayList<>();
        Optional<YamlNode> goal = transition.find(WrittenModelKeys.GOAL);
        goal.ifPresent(given -> steps.addAll(
                given instanceof YamlNode.Items list && !list.items().isEmpty() ? list.items() : List.of(given)));
        if (goal.isEmpty() && hasGame() && !transition.mayMean(WrittenModelKeys.GOAL)) {
            context.diagnostics()
                    .error(
                            transition.source(),
                            "a transition needs 'goal': what the agent does to take it, or 'succeed' for nothing");
        }
        if (keepsVariables
                && updates
                && !transition.get(WrittenModelKeys.SET).entries().isEmpty()) {
            steps.add(step("set", transition.get(WrittenModelKeys.SET)));
        }
        transition
                .get(WrittenModelKeys.CHECKS, List.of())
                .forEach(check -> steps.add(step(
                        check instanceof YamlNode.Mapping keys && keys.get("entity") != null ? "check" : "assert",
                        check)));
        // Use the name as written, since a param in it may be a secret.
        String name = transition.find(WrittenModelKeys.NAME).isPresent()
                        && transition.mapping().get("name") instanceof YamlNode.Scalar given
                ? given.text()
                : nameFor(transition);
        Source source = transition.source(WrittenModelKeys.NAME);
        YamlNode body = steps.isEmpty() ? text("succeed", source) : new YamlNode.Items(steps, transition.source());
        YamlNode.Entry first = goals.putIfAbsent(name, new YamlNode.Entry(text(name, source), body));
        if (first != null) {
            context.diagnostics()
                    .error(
                            source,
                            "the name '" + name + "' is already taken at "
                                    + SourceExcerpt.place(first.key().source()));
        }
        transitions.add(name);
        return name;
    }

    private String nameFor(Fields transition) {
        String from = transition.get(WrittenModelKeys.FROM, List.of()).stream()
                .map(YamlNode::brief)
                .collect(Collectors.joining(" or "));
        String name = transition
                .find(WrittenModelKeys.TO)
                .map(to -> from + " to " + to.brief())
                .orElse("in " + from);
        int count = unnamed.merge(name, 1, Integer::sum);
        return count == 1 ? name : name + " " + count;
    }

    /** The names of all transitions defined so far. */
    List<String> transitions() {
        return transitions;
    }

    boolean hasGame() {
        return top.mapping().get("sut") != null;
    }

    /**
     * A spec with only the transition goals that its tests use.
     *
     * @param tests for each test's name, the names of the transitions that it takes
     */
    YamlNode.Mapping spec(Map<String, List<String>> tests) {
        Source source = top.source();
        Map<String, YamlNode> spec = copied(WrittenModelKeys.FOR_SPEC);
        Set<String> used = new HashSet<>();
        tests.values().forEach(used::addAll);
        Map<String, YamlNode.Entry> wanted = new LinkedHashMap<>(goals);
        if (top.mapping().get("goals") instanceof YamlNode.Mapping own) {
            used.addAll(own.entries().keySet());
        }
        wanted.keySet().retainAll(used);
        // If 'goals' is not a mapping it is kept, so that the mistake is reported.
        if (!wanted.isEmpty() && (spec.get("goals") == null || spec.get("goals") instanceof YamlNode.Mapping)) {
            spec.put("goals", new YamlNode.Mapping(wanted, source));
        }
        if (hasGame()) {
            spec.put(
                    "tests",
                    new YamlNode.Items(
                            tests.entrySet().stream()
                                    .map(test -> test(test.getKey(), test.getValue()))
                                    .toList(),
                            source));
        } else {
            spec.putIfAbsent("goals", new YamlNode.Mapping(Map.of(), source));
        }
        return mapping(spec, source);
    }

    private Map<String, YamlNode> copied(List<String> keys) {
        Map<String, YamlNode> values = new LinkedHashMap<>();
        keys.forEach(key -> Optional.ofNullable(top.mapping().get(key)).ifPresent(value -> values.put(key, value)));
        return values;
    }

    private YamlNode test(String name, List<String> transitions) {
        Source source = top.source();
        List<YamlNode> steps = new ArrayList<>();
        if (keepsVariables) {
            steps.add(step("set", top.get(WrittenModelKeys.VARIABLES)));
        }
        transitions.forEach(transition -> steps.add(step("use", text(PlainYaml.text(transition), source))));
        Map<String, YamlNode> keys = new LinkedHashMap<>(Map.of("name", text(PlainYaml.text(name), source)));
        keys.putAll(copied(WrittenModelKeys.FOR_TESTS));
        keys.put("goal", steps.isEmpty() ? text("succeed", source) : new YamlNode.Items(steps, source));
        return mapping(keys, source);
    }
}
