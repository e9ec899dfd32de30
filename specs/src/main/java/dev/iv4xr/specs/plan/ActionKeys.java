package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.ActionMatcher;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.StepTypes;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The keys that are shared by the kinds of test whose agent chooses its own actions. */
public final class ActionKeys {

    /** @param derive the goal of each rule as plain YAML values, by the rule's name, for the specs that are written later */
    public record DeclaredActions(ActionSettings offered, Map<String, Object> derive) {

        public static final DeclaredActions DEFAULT = new DeclaredActions(
                new ActionSettings(ActionSettings.DEFAULT_SETTLE, List.of(), null, List.of()), Map.of());
    }

    public static final Key<Duration> SETTLE = Key.optional(
            "settle",
            ValueTypes.DURATION,
            "The game time that an interaction takes to have its effect. The default is 1s.");
    public static final Key<List<String>> ABSTRACTION =
            Key.optional("abstraction", ValueTypes.listOf(ValueTypes.TEXT), "The properties that tell states apart.");
    public static final Key<Path> MODEL = Key.optional("model", ValueTypes.OUTPUT_PATH, "A model file to extend.");
    public static final Key<Expression> AVOID =
            Key.optional("avoid", ValueTypes.CONDITION, "True of the actions that are not to be taken.");
    private static final Key<String> RULE_NAME = Key.optional("name", ValueTypes.TEXT, "What reports call the action.");
    private static final Key<Expression> WHEN =
            Key.optional("when", ValueTypes.CONDITION, "When it is offered, with each entity as `it`.");
    private static final Key<Goal> DO = Key.required("do", StepTypes.GOAL, "The goal to offer as an action.");
    private static final List<Key<?>> OF_RULE = List.of(RULE_NAME, WHEN, DO);
    public static final Key<List<YamlNode>> DERIVE = Key.optional(
            "derive", ValueTypes.listOf(ValueTypes.deferred(JsonSchemas.object(OF_RULE))), "Rules for more actions.");

    private ActionKeys() {}

    /** Reads {@code derive}, {@code settle} and {@code avoid}. */
    public static DeclaredActions read(Fields fields, ParseContext context) {
        ParseContext about = context.binding("it");
        Map<String, Object> written = new LinkedHashMap<>();
        List<ActionSettings.Rule> rules = context.diagnostics().readAll(fields.get(DERIVE, List.of()), node -> {
            YamlNode.Mapping mapping = ValueTypes.MAPPING.read(node, about);
            Fields rule = Fields.read("a rule", mapping, OF_RULE, about);
            YamlNode goal = Objects.requireNonNull(mapping.get(DO.name()));
            String name = rule.get(RULE_NAME, goal.brief());
            if (written.put(name, PlainYaml.of(goal)) != null) {
                throw new InvalidInputException(
                        node.source(), "another rule is called '" + name + "' too; give this one a 'name' of its own");
            }
            return new ActionSettings.Rule(name, rule.find(WHEN).orElse(null), rule.get(DO), needsIt(mapping, context));
        });
        ParseContext.Target game = context.game();
        return new DeclaredActions(
                new ActionSettings(
                        fields.find(SETTLE)
                                .map(time -> (double) time.toNanos() / 1e9)
                                .orElse(ActionSettings.DEFAULT_SETTLE),
                        rules,
                        fields.find(AVOID.deferred())
                                .map(node -> AVOID.type().read(node, about.binding(ActionMatcher.ACTION)))
                                .orElse(null),
                        game == null ? List.of() : game.offer().actions()),
                written);
    }

    /** Whether the rule needs an entity as {@code it}, directly or through a named goal. */
    private static boolean needsIt(YamlNode.Mapping rule, ParseContext context) {
        ParseContext without = context.withFreshDiagnostics();
        return without.diagnostics()
                .attempt(() -> Fields.read("a rule", rule, OF_RULE, without))
                .isEmpty();
    }
}
