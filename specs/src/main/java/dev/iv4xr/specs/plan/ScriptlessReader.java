package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.exploration.Brief;
import dev.iv4xr.engine.exploration.Strategy;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.Trigger;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.language.Type;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.yaml.Node;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Reads {@code scriptless}. */
final class ScriptlessReader {
    private static final Key<Long> SEQUENCES =
            Key.optional("sequences", Types.POSITIVE_COUNT, "The most sequences, each from a fresh world.");
    private static final Key<Long> ACTIONS =
            Key.optional("actions", Types.POSITIVE_COUNT, "The most actions in one sequence.");
    private static final Key<String> STRATEGY = Key.optional(
            "strategy",
            Types.oneOf(
                    Stream.of(Strategy.Kind.values()).map(Strategy.Kind::label).toArray(String[]::new)),
            "How to choose each action.");
    static final Key<Duration> DURATION =
            Key.optional("duration", Types.DURATION, "The most wall-clock time to explore for.");
    static final Key<Duration> SETTLE =
            Key.optional("settle", Types.DURATION, "The game time that an interaction takes to have its effect.");
    static final Key<List<String>> ABSTRACTION =
            Key.optional("abstraction", Types.listOf(Types.TEXT), "The properties that tell states apart.");
    static final Key<Path> MODEL = Key.optional("model", Types.OUTPUT_PATH, "A model file to extend.");
    static final Key<Expression> AVOID =
            Key.optional("avoid", Types.CONDITION, "True of the actions that are not to be taken.");
    private static final Key<Boolean> VACUOUS =
            Key.optional("may-be-vacuous", Types.BOOLEAN, "Pass even if there was no action to take.");
    private static final Key<String> RULE_NAME = Key.optional("name", Types.TEXT, "What reports call the action.");
    private static final Key<Expression> WHEN =
            Key.optional("when", Types.CONDITION, "When it is offered, with each entity as `it`.");
    private static final Key<Goal> DO = Key.required("do", Language.GOAL, "The goal to offer as an action.");
    private static final List<Key<?>> OF_RULE = List.of(RULE_NAME, WHEN, DO);
    static final Key<List<Node>> DERIVE =
            Key.optional("derive", Types.listOf(Types.later(Shapes.object(OF_RULE))), "Rules for more actions.");
    private static final List<Key<?>> OF_SCRIPTLESS =
            List.of(SEQUENCES, ACTIONS, STRATEGY, DURATION, SETTLE, ABSTRACTION, MODEL, DERIVE, AVOID.later(), VACUOUS);

    static final List<Key<?>> KEYS =
            Stream.concat(OF_SCRIPTLESS.stream(), OF_RULE.stream()).toList();
    static final Type<Fields> SCRIPTLESS = Type.of(
            Shapes.either(Shapes.object(OF_SCRIPTLESS), Shapes.of("type", "null")),
            Types.fields("scriptless", OF_SCRIPTLESS));

    private ScriptlessReader() {}

    /** Whether a sound rule is unsound without an entity as {@code it}, also by way of a named goal. */
    private static boolean needsIt(Node.Mapping rule, Context context) {
        Context without = context.anew();
        return without.diagnostics()
                .attempt(() -> Fields.read("a rule", rule, OF_RULE, without))
                .isEmpty();
    }

    static Mode mode(Fields fields, Context context) {
        return mode(fields, context, fields.get(ACTIONS, 1000L));
    }

    static Mode.Scriptless mode(Fields fields, Context context, long actions) {
        Context about = context.binding("it");
        Map<String, Object> written = new LinkedHashMap<>();
        List<Brief.Rule> rules = context.diagnostics().readAll(fields.get(DERIVE, List.of()), node -> {
            Node.Mapping mapping = Types.MAPPING.read(node, about);
            Fields rule = Fields.read("a rule", mapping, OF_RULE, about);
            Node goal = Objects.requireNonNull(mapping.get(DO.name()));
            String name = rule.get(RULE_NAME, goal.brief());
            if (written.put(name, Plain.of(goal)) != null) {
                throw new Mistake(
                        node.source(), "another rule is called '" + name + "' too; give this one a 'name' of its own");
            }
            return new Brief.Rule(name, rule.find(WHEN).orElse(null), rule.get(DO), needsIt(mapping, context));
        });
        String strategy = fields.get(STRATEGY, Strategy.Kind.UNVISITED.label());
        Context.Target game = context.game();
        return new Mode.Scriptless(
                new Brief(
                        fields.get(SEQUENCES, 50L),
                        actions,
                        Stream.of(Strategy.Kind.values())
                                .filter(kind -> kind.label().equals(strategy))
                                .findFirst()
                                .orElseThrow(),
                        fields.find(DURATION).orElse(null),
                        fields.find(SETTLE)
                                .map(time -> (double) time.toNanos() / 1e9)
                                .orElse(Brief.SETTLE),
                        rules,
                        fields.find(AVOID.later())
                                .map(node -> AVOID.type().read(node, about.binding(Trigger.ACTION)))
                                .orElse(null),
                        game == null ? List.of() : game.offer().actions(),
                        fields.get(VACUOUS, false)),
                written);
    }
}
