package dev.iv4xr.specs.plan;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.exploration.Brief;
import dev.iv4xr.engine.exploration.Strategy;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.engine.oracle.Trigger;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.language.Context;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.Language;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.language.Type;
import dev.iv4xr.specs.language.Types;
import dev.iv4xr.specs.model.StoredModel;
import dev.iv4xr.specs.written.Plain;
import dev.iv4xr.specs.written.Template;
import dev.iv4xr.specs.yaml.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code scriptless}, and the keys by which any test infers a model. */
final class ScriptlessReader {
    private static final Type<Long> SOME = Types.COUNT.where(count -> count > 0, "a whole number, 1 or more");

    private static final Key<Long> SEQUENCES =
            Key.optional("sequences", SOME, "The most sequences, each from a fresh world.");
    private static final Key<Long> ACTIONS = Key.optional("actions", SOME, "The most actions in one sequence.");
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
    private static final Key<Path> MODEL = Key.optional("model", Types.OUTPUT_PATH, "A model file to extend.");
    private static final Key<Path> FILE = Key.optional("file", Types.OUTPUT_PATH, "A model file to extend.");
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
    private static final List<Key<?>> OF_MODEL = List.of(FILE, ABSTRACTION);
    private static final List<Key<Double>> MEASURES = List.of(
            Key.optional("area", Types.SHARE, "The share of the ground that must be seen."),
            Key.optional("walked", Types.SHARE, "The share of the ground that must be walked on."),
            Key.optional("used", Types.SHARE, "The share of the usable entities seen that must be used."),
            Key.optional("entitiesSeen", SOME.map(Long::doubleValue), "How many entities must be seen."),
            Key.optional("entitiesUsed", SOME.map(Long::doubleValue), "How many entities must be used."),
            Key.optional("states", SOME.map(Long::doubleValue), "How many states must be visited."),
            Key.optional("transitions", SOME.map(Long::doubleValue), "How many transitions must be taken."),
            Key.optional(Tracking.CODE, Types.SHARE, "The share of the game's lines that must be run."));

    static final List<Key<?>> KEYS = Stream.of(OF_SCRIPTLESS, OF_RULE, OF_MODEL, MEASURES)
            .<Key<?>>flatMap(List::stream)
            .toList();
    static final Type<Fields> SCRIPTLESS = Type.of(
            Shapes.either(Shapes.object(OF_SCRIPTLESS), Shapes.of("type", "null")),
            Types.fields("scriptless", OF_SCRIPTLESS));
    static final Type<Fields> MINIMUMS = Types.fields("min-coverage", List.copyOf(MEASURES))
            .where(given -> MEASURES.stream().anyMatch(given::has), "at least one measure, such as area: 0.9");
    static final Type<Fields> MODEL_USE =
            Type.of(Shapes.either(Shapes.TEXT, Shapes.object(OF_MODEL)), (node, context) -> {
                Node.Entry file = new Node.Entry(new Node.Scalar(FILE.name(), true, node.source()), node);
                return Fields.read(
                        "model",
                        node instanceof Node.Mapping keys
                                ? keys
                                : new Node.Mapping(Map.of(FILE.name(), file), node.source()),
                        OF_MODEL,
                        context);
            });

    private ScriptlessReader() {}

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
            String text =
                    goal.brief() + " " + rule.find(WHEN).map(Expression::text).orElse("");
            return new Brief.Rule(
                    name,
                    rule.find(WHEN).orElse(null),
                    rule.get(DO),
                    Template.IT.matcher(text).find());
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

    /** @throws Mistake if the model's file is unsound, so that nothing runs that could overwrite it */
    static Tracking tracking(Fields test, Sut sut) {
        Optional<Fields> modelling = test.find(SpecKeys.SCRIPTLESS).or(() -> test.find(SpecKeys.MODEL));
        Map<String, Double> minimums = new LinkedHashMap<>();
        test.find(SpecKeys.MIN_COVERAGE)
                .ifPresent(given ->
                        MEASURES.forEach(key -> given.find(key).ifPresent(least -> minimums.put(key.name(), least))));
        if (minimums.containsKey(Tracking.CODE) && sut.coverage() == null) {
            throw new Mistake(
                    test.source(SpecKeys.MIN_COVERAGE),
                    "a minimum for 'code' needs 'coverage' under sut: the file that the game writes");
        }
        boolean modelled =
                modelling.isPresent() || minimums.keySet().stream().anyMatch(name -> !name.equals(Tracking.CODE));
        if (modelled && test.has(SpecKeys.AGENTS)) {
            throw new Mistake(
                    test.source(SpecKeys.AGENTS),
                    "a model and its coverage follow one agent, so this test cannot have 'agents'");
        }
        Key<Path> key = test.has(SpecKeys.SCRIPTLESS) ? MODEL : FILE;
        Path file = modelling.flatMap(fields -> fields.find(key)).orElse(null);
        Abstraction abstraction = modelling
                .flatMap(fields -> fields.find(ABSTRACTION))
                .map(Abstraction::new)
                .orElse(null);
        if (file != null && Files.exists(file)) {
            try {
                Abstraction stored = StoredModel.read(file).chart().abstraction();
                if (abstraction != null && !abstraction.equals(stored)) {
                    throw new Mistake(
                            null,
                            "the model " + Excerpt.file(file) + " has the abstraction " + stored.names()
                                    + "; keep that, or give this test a file of its own");
                }
            } catch (Mistake unsound) {
                throw new Mistake(modelling.orElseThrow().source(key), String.valueOf(unsound.getMessage()));
            }
        }
        Path policy = test.find(SpecKeys.LEARN)
                .flatMap(learn -> learn.find(LearnReader.POLICY))
                .orElse(null);
        return new Tracking(modelled, file, abstraction, minimums, test.source(SpecKeys.MIN_COVERAGE), policy);
    }
}
