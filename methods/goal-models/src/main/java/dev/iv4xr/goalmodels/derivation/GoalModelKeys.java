package dev.iv4xr.goalmodels.derivation;

import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.Fields;
import dev.iv4xr.specs.language.Key;
import dev.iv4xr.specs.language.ValueType;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Declares the keys of a goal model. Steps and expressions stay as YAML nodes, since only the spec reader can check
 * them.
 */
final class GoalModelKeys {
    /** Names are embedded in expressions, ids and test names, so they may not contain the delimiters of those. */
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.-]{0,99}");

    static final ValueType<YamlNode.Scalar> NAME = (node, context) -> {
        if (node instanceof YamlNode.Scalar name && WORDS.matcher(name.text()).matches()) {
            return name;
        }
        throw new InvalidInputException(
                node.source(),
                "expected a name of up to 100 letters, digits, spaces and _ . -, but found " + node.describe());
    };
    private static final ValueType<List<YamlNode.Scalar>> NAMES = ValueTypes.listOf(NAME);
    private static final ValueType<YamlNode.Scalar> EXPRESSION = text("an expression");

    static final Key<YamlNode> SUT =
            Key.optional("sut", ValueTypes.NODE, "Values that replace those of the model's sut.");
    static final Key<YamlNode> SETUP = Key.optional("setup", ValueTypes.NODE, "Steps that set the scene.");
    static final Key<List<YamlNode.Scalar>> THEN =
            Key.optional("then", ValueTypes.listOf(EXPRESSION), "Conditions that must hold at the end.");
    static final Key<List<YamlNode>> PROPERTIES =
            Key.optional("properties", ValueTypes.listOf(ValueTypes.NODE), "Formulas that are watched throughout.");
    static final Key<Boolean> FAILS =
            Key.optional("fails", fixed(ValueTypes.BOOLEAN), "True if it cannot succeed here.");
    static final Key<YamlNode.Scalar> BREAKS = Key.optional("breaks", NAME, "The precondition that is false here.");
    static final Key<List<YamlNode.Scalar>> FOR = Key.optional("for", NAMES, "The goals and softgoals that it suits.");
    static final Key<List<YamlNode.Scalar>> TOGETHER = Key.optional("goals", NAMES, "The goals to give together.");

    static final Key<List<Named>> PLAN_SCENARIOS = scenarios(FAILS, BREAKS, FOR);
    static final Key<List<Named>> GOAL_SCENARIOS = scenarios(FAILS, FOR);
    static final Key<List<Named>> AGENT_SCENARIOS = scenarios(TOGETHER);

    static final Key<List<YamlNode.Scalar>> HELPS = Key.optional("helps", NAMES, "The softgoals that it adds to.");
    static final Key<List<YamlNode.Scalar>> HURTS = Key.optional("hurts", NAMES, "The softgoals that it takes from.");

    static final Key<YamlNode> START = Key.required("start", ValueTypes.NODE, "Steps that set the plan going.");
    static final Key<YamlNode.Scalar> SUCCEEDED =
            Key.required("succeeded", EXPRESSION, "The condition that shows its success.");
    static final Key<YamlNode.Scalar> FAILED =
            Key.optional("failed", EXPRESSION, "The condition that shows its failure.");
    static final Key<Map<String, YamlNode.Scalar>> REQUIRES = Key.optional(
            "requires", ValueTypes.mapOf(NAME.map(YamlNode.Scalar::text), EXPRESSION), "Preconditions, by name.");
    static final Key<List<YamlNode.Scalar>> USES =
            Key.optional("uses", NAMES, "The plans and goals that it relies on.");
    static final List<Key<?>> OF_PLAN = List.of(START, SUCCEEDED, FAILED, REQUIRES, USES, HELPS, HURTS, PLAN_SCENARIOS);

    static final Key<YamlNode.Scalar> TO = Key.required("to", NAME, "The agent that fulfils it.");
    static final Key<YamlNode.Scalar> WHEN = Key.required("when", EXPRESSION, "How the mock knows that it is asked.");
    static final Key<YamlNode> MOCK = Key.required("mock", ValueTypes.NODE, "The steps of the mock that stands in.");

    static final Key<YamlNode.Scalar> FULFILLED =
            Key.required("fulfilled", EXPRESSION, "The condition that shows it fulfilled.");
    static final Key<YamlNode> ADOPT = Key.required("adopt", ValueTypes.NODE, "Steps that give the agent the goal.");
    static final Key<YamlNode.Scalar> ACTIVE =
            Key.optional("active", EXPRESSION, "The condition that shows the agent at work on it.");
    static final Key<YamlNode.Scalar> OTHERWISE =
            Key.optional("otherwise", EXPRESSION, "The condition that must hold when it cannot be fulfilled.");
    static final Key<List<YamlNode.Scalar>> AND = Key.optional("and", NAMES, "Subgoals, all of which it needs.");
    static final Key<List<YamlNode.Scalar>> OR = Key.optional("or", NAMES, "Subgoals, one of which it needs.");
    static final Key<List<YamlNode.Scalar>> MEANS = Key.optional("means", NAMES, "Plans, one of which it needs.");
    static final Key<Fields> DELEGATED = Key.optional(
            "delegated", ValueTypes.fields("delegated", List.of(TO, WHEN, MOCK)), "Who fulfils it instead.");
    static final Key<List<YamlNode.Scalar>> OUTRANKS = Key.optional("outranks", NAMES, "Goals of lower priority.");
    static final Key<List<YamlNode.Scalar>> INHIBITS = Key.optional("inhibits", NAMES, "Goals that it suspends.");
    static final Key<List<YamlNode.Scalar>> RESOURCES = Key.optional("resources", NAMES, "What it needs to itself.");
    static final List<Key<?>> OF_GOAL = List.of(
            FULFILLED,
            ADOPT,
            ACTIVE,
            OTHERWISE,
            AND,
            OR,
            MEANS,
            DELEGATED,
            HELPS,
            HURTS,
            OUTRANKS,
            INHIBITS,
            RESOURCES,
            GOAL_SCENARIOS);
    static final List<Key<?>> OF_SOFTGOAL = List.of(FULFILLED, OTHERWISE);

    static final Key<YamlNode.Scalar> ID = Key.optional("id", text("an id"), "Its id in the game.");
    static final Key<YamlNode.Mapping> EVERY_GOAL = defaults("every-goal", ADOPT, ACTIVE, OTHERWISE);
    static final Key<YamlNode.Mapping> EVERY_PLAN = defaults("every-plan", START, SUCCEEDED, FAILED);
    static final Key<YamlNode.Mapping> GOALS = Key.optional("goals", ValueTypes.MAPPING, "Its goals, by name.");
    static final Key<YamlNode.Mapping> SOFTGOALS =
            Key.optional("softgoals", ValueTypes.MAPPING, "Its softgoals, by name.");
    static final Key<YamlNode.Mapping> PLANS = Key.optional("plans", ValueTypes.MAPPING, "Its plans, by name.");
    static final Key<Long> BUDGET =
            Key.optional("budget", fixed(ValueTypes.CYCLES), "The cycles that a goal or plan may take.");
    static final Key<Long> PATIENCE =
            Key.optional("patience", fixed(ValueTypes.CYCLES), "The cycles that may lack progress.");
    static final Key<Long> REACTION =
            Key.optional("reaction", fixed(ValueTypes.COUNT), "The cycles that a goal may take to yield.");
    static final Key<YamlNode.Scalar> PROGRESS =
            Key.optional("progress", EXPRESSION, "A number that rises with its work.");
    static final Key<YamlNode.Scalar> ACTIVITY =
            Key.optional("activity", EXPRESSION, "What changes while it does anything.");
    static final List<Key<?>> OF_AGENT = List.of(
            ID,
            EVERY_GOAL,
            EVERY_PLAN,
            GOALS,
            SOFTGOALS,
            PLANS,
            AGENT_SCENARIOS,
            BUDGET,
            PATIENCE,
            REACTION,
            PROGRESS,
            ACTIVITY);

    static final Key<YamlNode> VERSION =
            Key.required(GoalModelFormat.KEY, ValueTypes.NODE, "The version of the format, 1.");
    static final Key<YamlNode.Scalar> TITLE = Key.required("name", NAME, "What reports call the model.");
    static final Key<List<Named>> AGENTS = Key.required("agents", named("an agent", OF_AGENT), "The agents, by name.");

    /** The spec keys that are copied unchanged into every suite. */
    static final List<Key<YamlNode>> SHARED = Stream.of(
                    "params",
                    "secrets",
                    "sut",
                    "include",
                    "goals",
                    "tactics",
                    "rules",
                    "trace",
                    "properties",
                    "oracles")
            .map(name -> Key.optional(name, ValueTypes.NODE, "As in a spec."))
            .toList();

    static final List<Key<?>> OF_MODEL = Stream.<Key<?>>concat(Stream.of(VERSION, TITLE, AGENTS), SHARED.stream())
            .toList();

    /** An agent or a scenario. */
    record Named(YamlNode.Scalar name, Fields fields) {}

    private GoalModelKeys() {}

    private static ValueType<YamlNode.Scalar> text(String expected) {
        return (node, context) -> {
            if (node instanceof YamlNode.Scalar text && !text.text().isBlank()) {
                return text;
            }
            throw new InvalidInputException(node.source(), "expected " + expected + ", but found " + node.describe());
        };
    }

    private static <T> ValueType<T> fixed(ValueType<T> type) {
        return (node, context) -> {
            if (node.brief().contains("${")) {
                throw new InvalidInputException(
                        node.source(), "this is settled when the suites are derived, so it takes no param");
            }
            return type.read(node, context);
        };
    }

    private static ValueType<List<Named>> named(String owner, List<Key<?>> keys) {
        return (node, context) -> context.diagnostics()
                .readAll(
                        ValueTypes.MAPPING.read(node, context).entries().values(),
                        entry -> new Named(
                                NAME.read(entry.key(), context),
                                ValueTypes.fields(owner, keys).read(entry.value(), context)));
    }

    private static Key<List<Named>> scenarios(Key<?>... own) {
        List<Key<?>> keys = Stream.concat(Stream.of(SUT, SETUP, THEN, PROPERTIES), Stream.of(own))
                .toList();
        return Key.optional("scenarios", named("a scenario", keys), "Situations to test it in, by name.");
    }

    private static Key<YamlNode.Mapping> defaults(String name, Key<?>... keys) {
        List<Key<?>> optional = Stream.of(keys)
                .<Key<?>>map(key -> Key.optional(key.name(), ValueTypes.NODE, key.description()))
                .toList();
        return Key.optional(
                name, ValueTypes.fields(name, optional).map(Fields::mapping), "Keys for those that lack them.");
    }
}
