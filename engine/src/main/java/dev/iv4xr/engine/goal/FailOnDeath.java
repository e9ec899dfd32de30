package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;

/** Makes death end a goal that plays. A goal that only looks at the belief can still be judged afterwards. */
public final class FailOnDeath {

    private FailOnDeath() {}

    /** An attempt that dies with the agent, even on the very cycle that would have finished it. */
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
