package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;

/** Runs its goal for as long as a condition holds before each iteration. Fails as soon as one iteration fails. */
public record While(Expression condition, Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        long[] lastRound = {-1};
        return new GoalLoop(() -> {
            GoalLoop.count(scope);
            if (AfterLoading.mustWait(scope, condition)) {
                return AfterLoading.start(scope, () -> Goal.SUCCEED.start(scope));
            }
            if (!condition.holds(scope)) {
                return null;
            }
            // If the last iteration changed nothing, only the game can end the loop, so let a cycle pass.
            boolean idle = lastRound[0] == scope.agent().progressMark();
            lastRound[0] = scope.agent().progressMark();
            return (idle ? new Pause(Operand.of(1L)) : goal).start(scope);
        });
    }
}
