package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Selector;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs a main goal, and suspends it for the first handler whose condition holds. Ends as the main goal does, or fails
 * with a handler that fails.
 */
public record Interrupt(Goal main, List<Handler> handlers) implements Goal {

    /**
     * A goal to run whenever something is the case.
     *
     * @param trigger gives the scope to run the goal in, or nothing while it is not due
     */
    public record Handler(Function<GoalScope, Optional<GoalScope>> trigger, Goal goal) {
        public Handler(Expression when, Goal goal) {
            this(scope -> Optional.of(scope).filter(when::holdsIfSeen), goal);
        }

        /** Runs while a match is in view, with the nearest one as {@code it}. */
        public Handler(Selector when, Goal goal) {
            this(scope -> when.nearestInView(scope).map(id -> scope.binding("it", new EntityRef(id))), goal);
        }
    }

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
            Optional<GoalScope> due = handler.trigger.apply(scope);
            if (due.isPresent()) {
                return handler.goal.start(due.get());
            }
        }
        return null;
    }
}
