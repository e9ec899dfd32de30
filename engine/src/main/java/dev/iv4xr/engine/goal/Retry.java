package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.EvidenceLevel;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import org.jspecify.annotations.Nullable;

/** Starts its goal again after each failure, until it succeeds. Only a budget ends it otherwise. */
public record Retry(Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return new GoalAttempt() {
            private @Nullable GoalAttempt current;
            private long startedAt;
            private @Nullable Failure last;

            @Override
            public GoalStatus tick() {
                while (true) {
                    if (current == null) {
                        GoalLoop.count(scope);
                        startedAt = scope.agent().progressMark();
                        current = goal.start(scope.withEvidence(EvidenceLevel.LIGHT));
                    }
                    GoalStatus status = current.tick();
                    if (!(status instanceof GoalStatus.Failed failed)) {
                        return status instanceof GoalStatus.Acting acting
                                ? BlockingWait.caught(withLastFailure(acting))
                                : status;
                    }
                    current = null;
                    last = failed.failure();
                    // Nothing has changed, so it would fail in the same way. Let a cycle pass first.
                    if (startedAt == scope.agent().progressMark()) {
                        return withLastFailure(GoalStatus.Acting.idle(scope));
                    }
                }
            }

            private GoalStatus withLastFailure(GoalStatus.Acting acting) {
                Failure failure = last;
                return failure == null
                        ? acting
                        : acting.withPendingReason(() -> "the last attempt failed: " + failure.message());
            }
        };
    }
}
