package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;

/**
 * Stops the test when the agent dies during a goal that acts. Goals that only read the belief still work after death.
 */
public final class FailOnDeath {

    private FailOnDeath() {}

    /** Wraps an attempt so that death stops it, even in the cycle in which it would have succeeded. */
    public static GoalAttempt guard(GoalScope scope, GoalAttempt attempt) {
        boolean[] played = {false};
        return () -> {
            if (played[0]) {
                requireAlive(scope);
            }
            GoalStatus status = attempt.tick();
            played[0] |= status instanceof GoalStatus.Acting;
            return status;
        };
    }

    public static void requireAlive(GoalScope scope) {
        if (!scope.belief().now().alive()) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.DIED, "agent '" + scope.belief().now().self().id() + "' died"));
        }
    }
}
