package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a main goal, and suspends it for the first handler whose condition holds. Ends as the main goal does, or fails
 * with a handler that fails.
 */
public record Interrupt(Goal main, List<Handler> handlers) implements Goal {

    /** A goal to run whenever its condition holds. */
    public record Handler(Expression when, Goal goal) {}

    @Override
    public GoalAttempt start(GoalScope scope) {
        return new GoalAttempt() {
            private @Nullable GoalAttempt suspended;
            private @Nullable GoalAttempt handling;

            @Override
            public GoalStatus tick() {
                if (handling == null) {
                    handling = triggered(scope);
                }
                if (handling != null) {
                    GoalStatus status = handling.tick();
                    if (!(status instanceof GoalStatus.Succeeded)) {
                        return status;
                    }
                    // The main goal gets a turn before the conditions are checked again, so it cannot be starved.
                    handling = null;
                }
                if (suspended == null) {
                    suspended = main.start(scope);
                }
                // A handler may interrupt a wait, so the wait is not a deadlock.
                return BlockingWait.opened(suspended.tick());
            }
        };
    }

    private @Nullable GoalAttempt triggered(GoalScope scope) {
        for (Handler handler : handlers) {
            if (handler.when.holdsIfSeen(scope)) {
                return handler.goal.start(scope);
            }
        }
        return null;
    }
}
