package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.exploration.ExplorationSettings;
import dev.iv4xr.engine.exploration.ExplorationStrategy;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.ActionMatcher;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.JsonSchemas;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ParseContext;
import dev.iv4xr.specs.language.StepTypes;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.yaml.YamlNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads {@code scriptless}. */
final class ScriptlessReader {
    private static final Key<Long> SEQUENCES = Key.optional(
            "sequences", ValueTypes.POSITIVE_COUNT, "The most sequences, each from a fresh world. The default is 50.");
    private static final Key<Long> ACTIONS = Key.optional(
            "actions", ValueTypes.POSITIVE_COUNT, "The most actions in one sequence. The default is 1000.");
    private static final Key<String> STRATEGY = Key.optional(
            "strategy",
            ValueTypes.oneOf(Stream.of(ExplorationStrategy.Kind.values())
                    .map(ExplorationStrategy.Kind::label)
                    .toArray(String[]::new)),
            "How to choose each action. The default is unvisited.");
    static final Key<Duration> DURATION = Key.optional(
            "duration",
            ValueTypes.DURATION,
            "The most wall-clock time to explore for. The default is half of the test's timeout.");
    static final Key<Duration> SETTLE = Key.optional(
            "settle",
            ValueTypes.DURATION,
            "The game time that an interaction takes to have its effect. The default is 1s.");
    static final Key<List<String>> ABSTRACTION =
            Key.optional("abstraction", ValueTypes.listOf(ValueTypes.TEXT), "The properties that tell states apart.");
    static final Key<Path> MODEL = Key.optional("model", ValueTypes.OUTPUT_PATH, "A model file to extend.");
    static final Key<Expression> AVOID =
            Key.optional("avoid", ValueTypes.CONDITION, "True of the actions that are not to be taken.");
    private static final Key<Boolean> VACUOUS =
            Key.optional("may-be-vacuous", ValueTypes.BOOLEAN, "Pass even if there was no action to take.");
    private static final Key<String> RULE_NAME = Key.optional("name", ValueTypes.TEXT, "What reports call the action.");
    private static final Key<Expression> WHEN =
            Key.optional("when", ValueTypes.CONDITION, "When it is offered, with each entity as `it`.");
    private static final Key<Goal> DO = Key.required("do", StepTypes.GOAL, "The goal to offer as an action.");
    private static final List<Key<?>> OF_RULE = List.of(RULE_NAME, WHEN, DO);
    static final Key<List<YamlNode>> DERIVE = Key.optional(
            "derive", ValueTypes.listOf(ValueTypes.later(JsonSchemas.object(OF_RULE))), "Rules for more actions.");
    private static final List<Key<?>> OF_SCRIPTLESS =
            List.of(SEQUENCES, ACTIONS, STRATEGY, DURATION, SETTLE, ABSTRACTION, MODEL, DERIVE, AVOID.later(), VACUOUS);

    static final List<Key<?>> KEYS =
            Stream.concat(OF_SCRIPTLESS.stream(), OF_RULE.stream()).toList();
    static final ValueType<Fields> SCRIPTLESS = ValueType.of(
            JsonSchemas.either(JsonSchemas.object(OF_SCRIPTLESS), JsonSchemas.of("type", "null")),
            ValueTypes.fields("scriptless", OF_SCRIPTLESS));

    private ScriptlessReader() {}

    /** Whether a sound rule is unsound without an entity as {@code it}, also by way of a named goal. */
    private static boolean needsIt(YamlNode.Mapping rule, ParseContext context) {
        ParseContext without = context.anew();
        return without.diagnostics()
                .attempt(() -> Fields.read("a rule", rule, OF_RULE, without))
                .isEmpty();
    }

    static Mode mode(Fields fields, ParseContext context) {
        return mode(fields, context, fields.get(ACTIONS, 1000L));
    }

    static Mode.Scriptless mode(Fields fields, ParseContext context, long actions) {
        ParseContext about = context.binding("it");
        Map<String, Object> written = new LinkedHashMap<>();
        List<ExplorationSettings.Rule> rules = context.diagnostics().readAll(fields.get(DERIVE, List.of()), node -> {
            YamlNode.Mapping mapping = ValueTypes.MAPPING.read(node, about);
            Fields rule = Fields.read("a rule", mapping, OF_RULE, about);
            YamlNode goal = Objects.requireNonNull(mapping.get(DO.name()));
            String name = rule.get(RULE_NAME, goal.brief());
            if (written.put(name, PlainYaml.of(goal)) != null) {
                throw new InvalidInputException(
                        node.source(), "another rule is called '" + name + "' too; give this one a 'name' of its own");
            }
            return new ExplorationSettings.Rule(
                    name, rule.find(WHEN).orElse(null), rule.get(DO), needsIt(mapping, context));
        });
        String strategy = fields.get(STRATEGY, ExplorationStrategy.Kind.UNVISITED.label());
        ParseContext.Target game = context.game();
        return new Mode.Scriptless(
                new ExplorationSettings(
                        fields.get(SEQUENCES, 50L),
                        actions,
                        Stream.of(ExplorationStrategy.Kind.values())
                                .filter(kind -> kind.label().equals(strategy))
                                .findFirst()
                                .orElseThrow(),
                        fields.find(DURATION).orElse(null),
                        fields.find(SETTLE)
                                .map(time -> (double) time.toNanos() / 1e9)
                                .orElse(ExplorationSettings.SETTLE),
                        rules,
                        fields.find(AVOID.later())
                                .map(node -> AVOID.type().read(node, about.binding(ActionMatcher.ACTION)))
                                .orElse(null),
                        game == null ? List.of() : game.offer().actions(),
                        fields.get(VACUOUS, false)),
                written);
    }
}
