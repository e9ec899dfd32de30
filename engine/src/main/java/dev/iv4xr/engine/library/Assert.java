package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;

/**
 * Checks a condition now.
 *
 * @param remembered whether it may rely on entities not seen since the last interaction
 */
public record Assert(Expression condition, boolean remembered, boolean soft) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return AfterLoading.start(
                scope, condition, () -> () -> CheckEvaluator.evaluate(scope, condition, remembered, soft));
    }
}
