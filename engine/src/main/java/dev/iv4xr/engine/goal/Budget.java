package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.text.Plurals;

/** Limits a goal to a number of cycles. The goal fails when it asks for one more, so the budget is never exceeded. */
public record Budget(long cycles, Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        GoalAttempt attempt = goal.start(scope.withBudget(cycles));
        return new GoalAttempt() {
            private long spent;
            private long lastCharged = -1;

            @Override
            public GoalStatus tick() {
                GoalStatus status = attempt.tick();
                // A message may give a goal a second turn in the same cycle.
                if (status instanceof GoalStatus.Acting
                        && lastCharged != scope.belief().cycle()) {
                    lastCharged = scope.belief().cycle();
                    spent++;
                }
                if (status instanceof GoalStatus.Acting acting && spent > cycles) {
                    String owner = scope.frame().label().isEmpty()
                            ? "the test"
                            : "'" + scope.frame().label() + "'";
                    return attempt.expire(acting.cutShort(
                            Failure.Kind.BUDGET, owner + " spent its budget of " + Plurals.counted(cycles, "cycle")));
                }
                return BlockingWait.budgeted(status);
            }
        };
    }
}
