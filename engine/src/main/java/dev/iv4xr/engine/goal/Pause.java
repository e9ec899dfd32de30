package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;

/** Stands still for a number of cycles. */
public record Pause(Operand<Long> cycles) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        long[] left = {cycles.resolve(scope)};
        return FailOnDeath.guard(scope, () -> left[0]-- > 0 ? GoalStatus.Acting.idle(scope) : GoalStatus.SUCCEEDED);
    }
}
