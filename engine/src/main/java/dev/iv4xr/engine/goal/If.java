package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;

/** Chooses a branch once, when it starts, and ends as that branch does. */
public record If(Expression condition, Goal then, Goal otherwise) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return AfterLoading.start(scope, condition, () -> (condition.holds(scope) ? then : otherwise).start(scope));
    }
}
