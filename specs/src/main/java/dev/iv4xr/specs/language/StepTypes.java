package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Selector;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.specs.yaml.YamlNode;
import java.util.Map;
import java.util.function.Function;

/** The value types of goals and tactics. Each can contain the other, so both are declared here. */
public final class StepTypes {
    public static final ValueType<Goal> GOAL =
            ValueType.of(JsonSchemas.ref("goal"), (node, context) -> goals().read(node, context));
    static final ValueType<Tactic> TACTIC =
            ValueType.of(JsonSchemas.ref("tactic"), (node, context) -> tactics().read(node, context));

    static final ValueType<Operand<String>> ENTITY_ID = SelectorTypes.orSelector(OperandTypes.ID, id -> id);
    static final Key<Operand<String>> ENTITY = Key.required("entity", ENTITY_ID, "The entity's id.");
    static final Key<Operand<MoveTarget>> TARGET = Key.required(
            "target",
            SelectorTypes.orSelector(OperandTypes.TARGET, id -> new MoveTarget.OfEntity(id, null)),
            "An entity's id, or a position.");
    static final Key<YamlNode> ACTION_NAME =
            Key.required("name", ValueTypes.deferred(JsonSchemas.TEXT), "The name of one of the connector's actions.");
    static final Key<YamlNode.Mapping> ACTION_WITH =
            Key.optional("with", ValueTypes.MAPPING, "The action's arguments.");
    static final Key<Map<String, Expression>> VALUES = Key.required(
            "values",
            ValueTypes.mapOf(ValueTypes.FIELD_NAME, ValueTypes.EXPRESSION)
                    .where(values -> !values.isEmpty(), "NAME: EXPRESSION"),
            "Names, each with the expression for its new value.");

    private StepTypes() {}

    public static StepGrammar<Goal> goals() {
        return GoalGrammar.GRAMMAR;
    }

    public static StepGrammar<Tactic> tactics() {
        return TacticGrammar.GRAMMAR;
    }

    /** The type of a {@code when}. */
    static <T> ValueType<T> conditionOrSelector(Function<Expression, T> ofCondition, Function<Selector, T> ofSelector) {
        return ValueType.of(
                JsonSchemas.either(ValueTypes.CONDITION.schema(), SelectorTypes.SELECTOR.schema()),
                (node, context) -> SelectorTypes.standsForCondition(node, context)
                        ? ofSelector.apply(
                                SelectorTypes.SELECTOR.read(context.params().fill(node), context))
                        : ofCondition.apply(ValueTypes.CONDITION.read(node, context)));
    }

    static Operand<Command.Custom> action(Fields fields) {
        return ConnectorParameters.action(
                fields.get(ACTION_NAME),
                fields.get(ACTION_WITH, YamlNode.Mapping.empty(fields.source())),
                fields.context());
    }
}
