package dev.iv4xr.runner.written;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.actions.AvailableActions;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.expression.AddedFunctions;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.plan.SpecExtensions;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.written.ResultLocation;
import dev.iv4xr.specs.written.SecretPlaceholders;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a generated spec needs besides its steps, as {@link PlainYaml} values.
 *
 * @param file keys for its top: {@code sut}, and what its steps may refer to
 * @param test keys for each of its tests
 * @param derive the goal of each rule under {@code derive}, by the rule's name
 */
public record SpecTemplate(Map<String, Object> file, Map<String, Object> test, Map<String, Object> derive) {
    /** The param for the game seconds that an interaction takes to have its effect, where that is not the usual time. */
    public static final String SETTLE = "settleSeconds";

    private static final Pattern NEEDS_LIBRARY = Pattern.compile(Stream.of(
                    Stream.of("use=", "holds(", "query("),
                    AddedFunctions.NAMES.stream().map(name -> name + "("),
                    SpecExtensions.layeredKeys().map(key -> key.name() + "="))
            .flatMap(Function.identity())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "\\b(", ")")));
    private static final String DEAD = "!agent.alive";

    /** A named goal may read {@code it} too. */
    private static final Pattern NEEDS_IT = Pattern.compile("(?<![\\w.'\"-])it\\b(?![-'\"])|\\buse=");

    /** @param own more keys, such as its goal */
    public Map<String, Object> test(String name, Map<String, Object> own) {
        Map<String, Object> keys = JsonSchemas.of("name", PlainYaml.text(name));
        keys.putAll(test);
        keys.putAll(own);
        return keys;
    }

    /**
     * The text of a spec, with only those params and named goals that its tests may need.
     *
     * @param folder where it will lie; null if that is not known
     */
    public String spec(String name, List<Map<String, Object>> tests, @Nullable Path folder) {
        return yaml(placed(keys(name, tests), folder), new Secrets());
    }

    /**
     * The text of a spec that goes among a run's results.
     *
     * @param whyUnconfirmed why it is not confirmed on the game; null if it is
     */
    public String resultSpec(
            String name,
            List<Map<String, Object>> tests,
            Secrets secrets,
            ResultLocation location,
            @Nullable String whyUnconfirmed) {
        Map<String, Object> spec =
                JsonSchemas.of("version", 1, ResultLocation.KEY, PlainYaml.text(location.reference()));
        spec.putAll(placed(keys(name, tests), location.base()));
        return (whyUnconfirmed == null
                        ? ""
                        : "# Not confirmed: " + SourceExcerpt.printable(secrets.mask(whyUnconfirmed)) + ".\n")
                + yaml(spec, secrets);
    }

    private static Map<String, Object> placed(Map<String, Object> spec, @Nullable Path folder) {
        spec.replaceAll((key, value) -> PlainYaml.placed(value, folder));
        return spec;
    }

    /** A template from a stored model may have placeholders already. */
    private String yaml(Map<String, Object> spec, Secrets secrets) {
        return PlainYaml.yaml(SecretPlaceholders.declared(hidden(spec, secrets)));
    }

    public SpecTemplate withPlaceholders(Secrets secrets) {
        return new SpecTemplate(hidden(file, secrets), hidden(test, secrets), hidden(derive, secrets));
    }

    private static Map<String, Object> hidden(Map<String, Object> keys, Secrets secrets) {
        Map<String, Object> hidden = new LinkedHashMap<>();
        ((Map<?, ?>) SecretPlaceholders.hide(keys, secrets)).forEach((key, value) -> hidden.put(key.toString(), value));
        return hidden;
    }

    private Map<String, Object> keys(String name, List<Map<String, Object>> tests) {
        Map<String, Object> spec = JsonSchemas.of("version", 1, "name", PlainYaml.text(name));
        String used = tests + " " + file.get("oracles") + " " + file.get("player");
        if (NEEDS_LIBRARY.matcher(used).find()) {
            spec.putAll(file);
        } else {
            Map<Object, Object> params =
                    new LinkedHashMap<>(file.get("params") instanceof Map<?, ?> all ? all : Map.of());
            params.keySet()
                    .removeIf(param -> !used.contains("${" + param + "}")
                            && !(used.contains("params") && used.contains(param.toString())));
            if (!params.isEmpty()) {
                spec.put("params", params);
            }
            spec.put("sut", Objects.requireNonNull(file.get("sut")));
            Stream.of("oracles", "player")
                    .filter(file::containsKey)
                    .forEach(key -> spec.put(key, Objects.requireNonNull(file.get(key))));
        }
        spec.put("tests", tests);
        return spec;
    }

    /** The steps that repeat a history of actions. Those that failed in it may fail again without ending the test. */
    public List<Object> steps(List<ActionHistory.Entry> legs) {
        return legs.stream().map(this::step).toList();
    }

    private Object step(ActionHistory.Entry leg) {
        Object step = step(leg.action());
        if (leg.cutAfter() > 0) {
            step = JsonSchemas.of("seq", List.of(step), "budget", leg.cutAfter());
        }
        if (leg.failed()) {
            step = Map.of("first-of", List.of(step, "succeed"));
        }
        // A test may go on after a death that it has waited for.
        return leg.died()
                ? Map.of(
                        "interrupt",
                        JsonSchemas.of(
                                "do",
                                step,
                                "handlers",
                                List.of(JsonSchemas.of("when", DEAD, "do", Map.of("wait", Map.of("until", DEAD))))))
                : step;
    }

    private static Object input(ExplorerAction action) {
        if (action instanceof ExplorerAction.Hold hold) {
            List<String> names = List.copyOf(hold.controls().keySet());
            Object controls = PlainYaml.literal(
                    hold.controls().values().stream().anyMatch(value -> value != 1)
                            ? hold.controls()
                            : names.size() == 1 ? names.get(0) : names);
            return hold.seconds() > 0
                    ? Map.of(
                            "hold",
                            JsonSchemas.of(
                                    "controls",
                                    controls,
                                    "for",
                                    Arguments.plain(Duration.ofMillis(Math.round(1000 * hold.seconds())))))
                    : Map.of("press", controls instanceof Map ? Map.of("controls", controls) : controls);
        }
        if (action instanceof ExplorerAction.ClickAt click) {
            Object point = click.space().toEditor(click.point());
            return Map.of("click", click.secondary() ? JsonSchemas.of("target", point, "button", "right") : point);
        }
        if (action instanceof ExplorerAction.Type typing) {
            Map<String, Object> keys = JsonSchemas.of("text", PlainYaml.text(typing.text()));
            Optional.ofNullable(typing.widget()).ifPresent(field -> keys.put("into", PlainYaml.text(field)));
            return Map.of("type", keys);
        }
        return Map.of("click", PlainYaml.text(((ExplorerAction.Click) action).widget()));
    }

    /** The step that performs an action. */
    public Object step(ExplorerAction action) {
        Object id = action.entity() == null ? "" : PlainYaml.text(action.entity());
        if (action.isInput()) {
            return input(action);
        }
        if (action instanceof ExplorerAction.Use
                || action instanceof ExplorerAction.Push
                || action instanceof ExplorerAction.Look
                || action instanceof ExplorerAction.Approach) {
            return Map.of(AvailableActions.nameOf(action), id);
        }
        if (action instanceof ExplorerAction.Act act) {
            Object doing = Map.of(
                    "act",
                    act.with().isEmpty()
                            ? PlainYaml.text(act.name())
                            : PlainYaml.literal(JsonSchemas.of("name", act.name(), "with", act.with())));
            return act.entity() == null ? doing : Map.of("seq", List.of(Map.of("approach", id), doing));
        }
        if (action instanceof ExplorerAction.XrStep step) {
            return Map.of(step.name(), PlainYaml.literal(step.keys()));
        }
        if (action instanceof ExplorerAction.Derived derived) {
            return derived(derived);
        }
        if (action instanceof ExplorerAction.GoTo walk) {
            return JsonSchemas.of("go-to", walk.space().toEditor(walk.point()), "within", walk.within());
        }
        if (action instanceof ExplorerAction.PushAt push) {
            return Map.of("push", push.space().toEditor(push.point()));
        }
        return action instanceof ExplorerAction.Wait wait ? Map.of("wait", Map.of("cycles", wait.cycles())) : "explore";
    }

    private Object derived(ExplorerAction.Derived action) {
        Object goal =
                derive.getOrDefault(action.rule(), Map.of("fail", PlainYaml.text("there is no rule " + action.rule())));
        String id = action.entity();
        if (id == null) {
            return goal;
        }
        Object filled = withId(goal, PlainYaml.text(id));
        return !NEEDS_IT.matcher(filled.toString()).find()
                ? filled
                : Map.of(
                        "seq",
                        List.of(
                                Map.of("observe", PlainYaml.text(id)),
                                Map.of("for-each", JsonSchemas.of("in", "[entity(" + quoted(id) + ")]", "do", goal))));
    }

    private static Object withId(Object goal, String id) {
        if (goal.equals(Map.of("expr", "it.id"))) {
            return id;
        }
        if (goal instanceof Map<?, ?> map && !map.containsKey("for-each")) {
            Map<Object, Object> filled = new LinkedHashMap<>();
            map.forEach((key, value) -> filled.put(key, withId(value, id)));
            return filled;
        }
        return goal instanceof List<?> list
                ? list.stream().map(item -> withId(item, id)).toList()
                : goal;
    }

    /** As a string literal of an expression. */
    public static String quoted(String text) {
        return "'" + Secrets.escaped(text) + "'";
    }
}
