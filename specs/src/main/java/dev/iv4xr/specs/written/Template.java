package dev.iv4xr.specs.written;

import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.exploration.Trail;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.language.Shapes;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * All that a written spec needs besides its steps, as {@link Plain} values.
 *
 * @param file keys for its top: {@code sut}, and what its steps may refer to
 * @param test keys for each of its tests
 * @param derive the goal of each rule of a scriptless test, by the rule's name
 */
public record Template(Map<String, Object> file, Map<String, Object> test, Map<String, Object> derive) {
    /** The param for the game seconds that an interaction takes to have its effect, where that is not the usual time. */
    public static final String SETTLE = "settleSeconds";

    private static final Pattern NEEDS_LIBRARY =
            Pattern.compile("\\b(use=|holds\\(|query\\(|emotion\\(|likelihood\\(|emotions=)");
    /** A named goal may look at it too. */
    private static final Pattern NEEDS_IT = Pattern.compile("(?<![\\w.'\"-])it\\b(?![-'\"])|\\buse=");

    /** @param own more keys, such as its goal */
    public Map<String, Object> test(String name, Map<String, Object> own) {
        Map<String, Object> keys = Shapes.of("name", Plain.text(name));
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
     * For a run's results.
     *
     * @param doubt why it has not been seen to do what it is written for; null if it has
     */
    public String resultSpec(
            String name,
            List<Map<String, Object>> tests,
            Secrets secrets,
            Placement placement,
            @Nullable String doubt) {
        Map<String, Object> spec = Shapes.of("version", 1, Placement.KEY, Plain.text(placement.reference()));
        spec.putAll(placed(keys(name, tests), placement.base()));
        return (doubt == null ? "" : "# Not confirmed: " + Excerpt.printable(secrets.mask(doubt)) + ".\n")
                + yaml(spec, secrets);
    }

    private static Map<String, Object> placed(Map<String, Object> spec, @Nullable Path folder) {
        spec.replaceAll((key, value) -> Plain.placed(value, folder));
        return spec;
    }

    /** One from a stored model may have placeholders already. */
    private String yaml(Map<String, Object> spec, Secrets secrets) {
        return Plain.yaml(SecretPlaceholders.declared(hidden(spec, secrets)));
    }

    public Template withPlaceholders(Secrets secrets) {
        return new Template(hidden(file, secrets), hidden(test, secrets), hidden(derive, secrets));
    }

    private static Map<String, Object> hidden(Map<String, Object> keys, Secrets secrets) {
        Map<String, Object> hidden = new LinkedHashMap<>();
        ((Map<?, ?>) SecretPlaceholders.hide(keys, secrets)).forEach((key, value) -> hidden.put(key.toString(), value));
        return hidden;
    }

    private Map<String, Object> keys(String name, List<Map<String, Object>> tests) {
        Map<String, Object> spec = Shapes.of("version", 1, "name", Plain.text(name));
        String used = tests + " " + file.get("oracles");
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
            if (file.containsKey("oracles")) {
                spec.put("oracles", file.get("oracles"));
            }
        }
        spec.put("tests", tests);
        return spec;
    }

    /** The steps that retrace a trail, and get past those that failed in it. */
    public List<Object> steps(List<Trail.Leg> legs) {
        return legs.stream()
                .map(leg -> leg.failed() ? Map.of("first-of", List.of(step(leg.deed()), "succeed")) : step(leg.deed()))
                .toList();
    }

    /** The step that does a deed. */
    public Object step(Deed deed) {
        Object id = deed.entity() == null ? "" : Plain.text(deed.entity());
        if (deed instanceof Deed.Use || deed instanceof Deed.Push || deed instanceof Deed.Look) {
            return Map.of(deed instanceof Deed.Use ? "interact" : deed instanceof Deed.Push ? "push" : "observe", id);
        }
        if (deed instanceof Deed.Act act) {
            Object doing = Map.of(
                    "act",
                    act.with().isEmpty()
                            ? Plain.text(act.name())
                            : Plain.literal(Shapes.of("name", act.name(), "with", act.with())));
            return act.entity() == null ? doing : Map.of("seq", List.of(Map.of("approach", id), doing));
        }
        if (deed instanceof Deed.Derived derived) {
            return derived(derived);
        }
        if (deed instanceof Deed.GoTo walk) {
            return Shapes.of("go-to", Arguments.plain(walk.point()), "within", walk.within());
        }
        if (deed instanceof Deed.PushAt push) {
            return Map.of("push", Arguments.plain(push.point()));
        }
        return deed instanceof Deed.Wait wait ? Map.of("wait", Map.of("cycles", wait.cycles())) : "explore";
    }

    private Object derived(Deed.Derived deed) {
        Object goal = derive.getOrDefault(deed.rule(), Map.of("fail", Plain.text("there is no rule " + deed.rule())));
        String id = deed.entity();
        if (id == null) {
            return goal;
        }
        Object filled = withId(goal, Plain.text(id));
        return !NEEDS_IT.matcher(filled.toString()).find()
                ? filled
                : Map.of(
                        "seq",
                        List.of(
                                Map.of("observe", Plain.text(id)),
                                Map.of("for-each", Shapes.of("in", "[entity(" + quoted(id) + ")]", "do", goal))));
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

    /** As a text in an expression. */
    public static String quoted(String text) {
        return "'" + Secrets.escaped(text) + "'";
    }
}
