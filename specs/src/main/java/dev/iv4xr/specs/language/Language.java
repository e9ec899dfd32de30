package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.specs.yaml.Node;
import java.util.Map;

/** The two families of steps. Each can hold the other, so they meet here. */
public final class Language {
    public static final Type<Goal> GOAL = Type.of(Shapes.ref("goal"), (node, context) -> goals().read(node, context));
    static final Type<Tactic> TACTIC =
            Type.of(Shapes.ref("tactic"), (node, context) -> tactics().read(node, context));

    static final Key<Operand<String>> ENTITY = Key.required("entity", Operands.ID, "The entity's id.");
    static final Key<Node> ACTION_NAME =
            Key.required("name", Types.later(Shapes.TEXT), "The name of one of the connector's actions.");
    static final Key<Node.Mapping> ACTION_WITH = Key.optional("with", Types.MAPPING, "The action's arguments.");
    static final Key<Map<String, Expression>> VALUES = Key.required(
            "values",
            Types.mapOf(Types.FIELD_NAME, Types.EXPRESSION).where(values -> !values.isEmpty(), "NAME: EXPRESSION"),
            "Names, each with the expression for its new value.");

    private Language() {}

    public static Grammar<Goal> goals() {
        return GoalGrammar.GRAMMAR;
    }

    public static Grammar<Tactic> tactics() {
        return TacticGrammar.GRAMMAR;
    }

    static Operand<Command.Custom> action(Fields fields) {
        return Parameters.action(
                fields.get(ACTION_NAME),
                fields.get(ACTION_WITH, Node.Mapping.empty(fields.source())),
                fields.context());
    }
}
