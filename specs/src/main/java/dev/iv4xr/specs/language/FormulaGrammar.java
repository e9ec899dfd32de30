package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.engine.world.Names;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.StepDefinition.Shorthand;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Declares temporal formulas, and the properties that name them. */
public final class FormulaGrammar {
    private static final ValueType<Formula> FORMULA = ValueType.of(JsonSchemas.ref("formula"), FormulaGrammar::formula);
    private static final Key<Formula> THAT = Key.required("that", FORMULA, "The formula.");
    private static final Key<List<Formula>> PAIR = Key.required(
            "formulas",
            ValueType.of(
                    JsonSchemas.of("type", "array", "items", FORMULA.schema(), "minItems", 2, "maxItems", 2),
                    FormulaGrammar::pair),
            "A list of two formulas.");
    private static final Key<List<Formula>> SEVERAL =
            Key.required("formulas", ValueTypes.listOf(FORMULA), "A list of formulas.");
    private static final Key<Long> CYCLES = Key.required("cycles", ValueTypes.COUNT, "How many cycles it may take.");
    private static final Key<Expression> FROM =
            Key.required("from", ValueTypes.CONDITION, "The condition that opens a stretch.");
    private static final Key<Expression> TO = Key.required("to", ValueTypes.CONDITION, "The condition that closes it.");

    public static final StepGrammar<Formula> GRAMMAR = StepGrammar.of(
            "formula",
            List.of(
                    unary("always", "It holds in this cycle and in every later one.", Formula.Always::new),
                    unary(
                            "never",
                            "It holds in no cycle from this one on.",
                            that -> new Formula.Always(new Formula.Not(that))),
                    unary("eventually", "It holds in this cycle or in a later one.", Formula.Eventually::new),
                    unary("next", "There is a next cycle, and it holds there.", Formula.Next::new),
                    unary("not", "It does not hold.", Formula.Not::new),
                    StepDefinition.of(
                            "within",
                            "It holds now, or at most so many cycles later.",
                            Shorthand.NONE,
                            List.of(CYCLES, THAT),
                            fields -> new Formula.Within(fields.get(CYCLES), fields.get(THAT))),
                    binary(
                            "until",
                            "The second holds at some time, and the first in every cycle before that.",
                            (kept, release) -> new Formula.Until(kept, release, false)),
                    binary(
                            "weak-until",
                            "As until, but the first may also hold to the end.",
                            (kept, release) -> new Formula.Until(kept, release, true)),
                    binary("implies", "If the first holds, so does the second.", Formula.Implies::new),
                    StepDefinition.of(
                            "and",
                            "All of them hold.",
                            Shorthand.ONLY,
                            List.of(SEVERAL),
                            fields -> new Formula.And(fields.get(SEVERAL))),
                    StepDefinition.of(
                            "or",
                            "At least one of them holds.",
                            Shorthand.ONLY,
                            List.of(SEVERAL),
                            fields -> new Formula.Or(fields.get(SEVERAL))),
                    StepDefinition.of(
                            "between",
                            "It holds for every stretch from the one condition to the other.",
                            Shorthand.NONE,
                            List.of(FROM, TO, THAT),
                            fields -> new Formula.Between(
                                    fields.get(FROM),
                                    fields.get(TO),
                                    fields.get(THAT).throughout()))),
            List.of(),
            "and",
            (formula, label, fields) -> formula);

    private static final Key<String> NAME =
            Key.optional("name", ValueTypes.TEXT, "What reports call the property. The default is its formula.");
    private static final Key<String> AGENT =
            Key.optional("agent", ValueTypes.ID, "The agent whose belief it is about. By default, each one's.");
    private static final Key<Boolean> VACUOUS =
            Key.optional("may-be-vacuous", ValueTypes.BOOLEAN, "Pass even if the run never tested it.");
    static final List<Key<?>> KEYS = List.of(NAME, AGENT, VACUOUS);

    public static final ValueType<TemporalProperty> PROPERTY = ValueType.of(
            JsonSchemas.either(
                    JsonSchemas.TEXT, GrammarSchema.mapping(GRAMMAR.steps().values(), KEYS)),
            FormulaGrammar::property);

    private FormulaGrammar() {}

    /** The JSON Schema of a property that may have one more key. */
    public static Map<String, Object> schemaWith(Key<?> more) {
        return GrammarSchema.mapping(
                GRAMMAR.steps().values(),
                Stream.concat(KEYS.stream(), Stream.of(more)).toList());
    }

    private static StepDefinition<Formula> unary(String name, String description, UnaryOperator<Formula> operator) {
        return StepDefinition.of(
                name, description, Shorthand.ONLY, List.of(THAT), fields -> operator.apply(fields.get(THAT)));
    }

    private static StepDefinition<Formula> binary(String name, String description, BinaryOperator<Formula> operator) {
        return StepDefinition.of(
                name,
                description,
                Shorthand.ONLY,
                List.of(PAIR),
                fields ->
                        operator.apply(fields.get(PAIR).get(0), fields.get(PAIR).get(1)));
    }

    private static List<Formula> pair(YamlNode node, ParseContext context) {
        List<Formula> formulas = ValueTypes.listOf(FORMULA).read(node, context);
        if (formulas.size() != 2) {
            throw new InvalidInputException(
                    node.source(), "expected a list of two formulas, but found " + formulas.size());
        }
        return formulas;
    }

    private static Formula formula(YamlNode node, ParseContext context) {
        return node instanceof YamlNode.Mapping
                ? GRAMMAR.read(node, context)
                : new Formula.Condition(ValueTypes.CONDITION.read(node, context));
    }

    /** A typo for one of {@link #KEYS} counts too, so that it gets that key as its suggestion. */
    private static boolean isBesideFormula(String key) {
        return !GRAMMAR.steps().containsKey(key)
                && Names.likelyMeant(key, KEYS.stream().<String>map(Key::name).toList())
                        .isPresent();
    }

    private static TemporalProperty property(YamlNode node, ParseContext context) {
        YamlNode.Mapping own = YamlNode.Mapping.empty(node.source());
        YamlNode formula = node;
        if (node instanceof YamlNode.Mapping mapping) {
            own = mapping.keeping(FormulaGrammar::isBesideFormula);
            formula = mapping.keeping(key -> !isBesideFormula(key));
        }
        Fields fields = Fields.readLeniently("a property", own, KEYS, context);
        if (formula instanceof YamlNode.Mapping rest && rest.entries().isEmpty()) {
            throw new InvalidInputException(
                    node.source(),
                    "this property has no formula; choose from: "
                            + String.join(", ", GRAMMAR.steps().keySet()));
        }
        Formula whole = formula(formula, context).throughout();
        fields.orThrow().find(AGENT).ifPresent(agent -> context.parseState().requireAgent(agent, fields.source(AGENT)));
        return new TemporalProperty(
                fields.get(NAME, formula.brief()),
                whole,
                fields.find(AGENT).orElse(null),
                fields.get(VACUOUS, false),
                node.source());
    }
}
