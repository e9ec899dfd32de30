package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.tactic.Achieve;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stands still while the game plays by itself, until each condition has held once. It stops the test if the game makes
 * no progress for too long: as a deadlock if nothing changes any more, and otherwise as a livelock.
 *
 * @param progress a number whose every new maximum counts as progress, as does a condition that holds for the first
 *     time
 * @param activity a value that changes while the game is active; null for the agent's position
 */
public record Supervise(
        List<Expression> until,
        @Nullable Expression progress,
        @Nullable Expression activity,
        long patience) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return FailOnDeath.guard(scope, new Supervision(scope));
    }

    private final class Supervision implements GoalAttempt {
        private final GoalScope scope;
        private final List<Expression> open = new ArrayList<>(until);
        private double peak = Double.NEGATIVE_INFINITY;
        private @Nullable Object doing;
        private long lastProgress;
        private long lastChange;

        Supervision(GoalScope scope) {
            this.scope = scope;
            lastProgress = scope.belief().cycle();
        }

        @Override
        public GoalStatus tick() {
            long now = scope.belief().cycle();
            boolean reached = open.removeIf(condition -> condition.holdsIfSeen(scope));
            if (open.isEmpty()) {
                return GoalStatus.SUCCEEDED;
            }
            double level = level();
            if (reached || level > peak) {
                lastProgress = now;
                peak = Math.max(peak, level);
            }
            Object latest = activity == null ? scope.belief().position() : activity.value(scope);
            if (!latest.equals(doing)) {
                lastChange = now;
                doing = latest;
            }
            if (now - lastProgress >= patience) {
                throw new TestHaltException(stall(now - lastChange));
            }
            return GoalStatus.Acting.idle(scope).withPendingReason(this::unmetConditions);
        }

        private double level() {
            if (progress == null) {
                return 0;
            }
            if (progress.value(scope) instanceof Number number && !Double.isNaN(number.doubleValue())) {
                return number.doubleValue();
            }
            throw progress.evaluationError(scope, "progress must be a number");
        }

        /** Activity may continue for a while after the last progress, so half the time at rest counts as a deadlock. */
        private Failure stall(long atRest) {
            String activityText = activity == null ? "the agent's position" : "`" + activity.text() + "`";
            return 2 * atRest >= patience
                    ? scope.failure(
                            Failure.Kind.DEADLOCK,
                            activityText + " has not changed for " + atRest + " cycles; " + unmetConditions())
                    : scope.failure(
                            Failure.Kind.LIVELOCK,
                            activityText + " keeps changing, with no progress for " + patience + " cycles; "
                                    + unmetConditions());
        }

        private String unmetConditions() {
            return open.stream()
                    .map(condition -> Achieve.Condition.of(condition).whyNot(scope))
                    .collect(Collectors.joining("; "));
        }
    }
}
