package dev.iv4xr.specs.language;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.Supervise;
import java.util.List;

/** Declares the step {@code supervise}, which watches agents that the game controls itself. */
final class SuperviseStep {
    private static final long DEFAULT_PATIENCE = 50;
    private static final Key<List<Expression>> UNTIL = Key.required(
            "until", ValueTypes.listOf(ValueTypes.CONDITION), "Conditions, each of which must hold at some time.");
    private static final Key<Expression> PROGRESS =
            Key.optional("progress", ValueTypes.EXPRESSION, "A number that rises as the work progresses.");
    private static final Key<Expression> ACTIVITY = Key.optional(
            "activity",
            ValueTypes.EXPRESSION,
            "What changes while anything is done. The default is the agent's position.");
    private static final Key<Long> PATIENCE = Key.optional(
            "patience", ValueTypes.CYCLES, "How many cycles may pass without progress. The default is 50.");

    static final StepDefinition<Goal> FORM = StepDefinition.of(
            "supervise",
            "Each condition has held, with no deadlock or livelock on the way. The agent stands still.",
            StepDefinition.Shorthand.NONE,
            List.of(UNTIL, PROGRESS, ACTIVITY, PATIENCE),
            fields -> new Supervise(
                    fields.get(UNTIL),
                    fields.find(PROGRESS).orElse(null),
                    fields.find(ACTIVITY).orElse(null),
                    fields.get(PATIENCE, DEFAULT_PATIENCE)));

    private SuperviseStep() {}
}
