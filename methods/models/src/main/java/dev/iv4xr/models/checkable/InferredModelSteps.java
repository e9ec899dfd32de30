package dev.iv4xr.models.checkable;

import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.written.PlainYaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds the spec steps that check a game against an inferred model. */
public final class InferredModelSteps {
    private static final String SETTLE = "let-it-settle";

    private final SpecTemplate template;

    public InferredModelSteps(SpecTemplate origin) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put(
                "params",
                plus(
                        Map.of(SpecTemplate.SETTLE, ActionSettings.DEFAULT_SETTLE),
                        origin.file().get("params")));
        origin.file().forEach(file::putIfAbsent);
        List<Object> waiting = List.of(
                Map.of("set", Map.of("settledAt", "world.time + params." + SpecTemplate.SETTLE)),
                Map.of("wait", Map.of("until", "world.time >= vars.settledAt")));
        file.put("goals", plus(Map.of(SETTLE, waiting), origin.file().get("goals")));
        template = new SpecTemplate(file, origin.test(), origin.derive());
    }

    private static Map<Object, Object> plus(Map<String, Object> ours, @Nullable Object theirs) {
        Map<Object, Object> both = new LinkedHashMap<>(ours);
        both.putAll(theirs instanceof Map<?, ?> map ? map : Map.of());
        return both;
    }

    /** The template for a spec that uses these steps. */
    public SpecTemplate template() {
        return template;
    }

    /**
     * Steps that take an action, or expect it to be refused, and then wait as long for its effect as the explorer did.
     */
    public List<Object> take(ExplorerAction action, boolean refused) {
        Object step = template.step(action);
        return List.of(refused ? JsonSchemas.of("must-fail", step, "kind", "goal") : step, Map.of("use", SETTLE));
    }

    public static Object outOfReach(String id) {
        return JsonSchemas.of("must-fail", Map.of("approach", PlainYaml.text(id)), "may-be-unseen", true);
    }

    /** @param id {@link EntityProperty#GAME} for the agent and the world */
    public static Object check(String id, Map<String, Object> values) {
        if (values.containsKey(EntityProperty.EXISTS)) {
            return Map.of("assert", "!seen(" + SpecTemplate.quoted(id) + ")");
        }
        String condition = values.entrySet().stream()
                // A death fails a test by itself, and in a menu there may be no agent to ask.
                .filter(entry -> !(values.containsKey(Screen.WIDGETS) && entry.equals(Map.entry("agent.alive", true))))
                .map(entry -> entry.getKey().equals(Screen.WIDGETS) && entry.getValue() instanceof List<?> ids
                        ? widgetsAre(ids)
                        : condition(
                                id.equals(EntityProperty.GAME) ? entry.getKey() : "it." + entry.getKey(),
                                entry.getValue()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" && "));
        return id.equals(EntityProperty.GAME)
                ? Map.of("assert", condition)
                : Map.of("check", JsonSchemas.of("entity", PlainYaml.text(id), "that", condition));
    }

    /** That these buttons and fields can be used. A game without any may have no {@code world.widgets} to ask. */
    private static String widgetsAre(List<?> ids) {
        return ids.isEmpty()
                ? ""
                : literal(ids) + ".all(id, world.widgets.exists(w, w.id == id && w.enabled && !w.covered))";
    }

    /** @param path as in {@code it.isOpen}, where everything after the first dot is one name */
    private static String condition(String path, Object value) {
        int dot = path.indexOf('.');
        String name = path.substring(dot + 1);
        String subject = ExpressionCompiler.isFieldName(name)
                ? path
                : path.substring(0, Math.max(0, dot)) + "[" + SpecTemplate.quoted(name) + "]";
        return value instanceof Boolean truth ? (truth ? "" : "!") + subject : subject + " == " + literal(value);
    }

    private static String literal(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(InferredModelSteps::literal).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> literal(entry.getKey()) + ": " + literal(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value instanceof String text ? SpecTemplate.quoted(text) : value.toString();
    }
}
