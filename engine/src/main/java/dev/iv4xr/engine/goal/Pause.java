package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;

/** Stands still for a number of cycles. */
public record Pause(Operand<Long> cycles) implements Goal {

    /** Stands still for some game seconds. */
    public static Goal seconds(double seconds) {
        return scope -> until(scope.belief().time() + seconds).start(scope);
    }

    /** Stands still until a game time. */
    public static Goal until(double time) {
        return scope -> FailOnDeath.guard(
                scope,
                () -> scope.belief().time() >= time || scope.agent().endings().hasExited()
                        ? GoalStatus.SUCCEEDED
                        : GoalStatus.Acting.idle(scope));
    }

    @Override
    public GoalAttempt start(GoalScope scope) {
        long[] left = {cycles.resolve(scope)};
        return FailOnDeath.guard(
                scope,
                () -> left[0]-- > 0 && !scope.agent().endings().hasExited()
                        ? GoalStatus.Acting.idle(scope)
                        : GoalStatus.SUCCEEDED);
    }
}
