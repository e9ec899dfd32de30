package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Source;

/** Runs its goal a number of times. Fails as soon as one iteration fails. */
public record Repeat(Operand<Long> times, Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        long[] left = {times.resolve(scope)};
        Source source = scope.frame().source();
        scope.agent()
                .vacuityWarnings()
                .repeated(source == null ? "a repeat" : "the repeat in line " + source.line(), left[0] > 0);
        return new GoalLoop(() -> {
            GoalLoop.count(scope);
            return left[0]-- > 0 ? goal.start(scope) : null;
        });
    }
}
