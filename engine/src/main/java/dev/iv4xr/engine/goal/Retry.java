package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Evidence;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import org.jspecify.annotations.Nullable;

/** Starts its goal again after each failure, until it succeeds. Only a budget ends it otherwise. */
public record Retry(Goal goal) implements Goal {

    @Override
    public Attempt start(Scope scope) {
        return new Attempt() {
            private @Nullable Attempt current;
            private long startedAt;
            private @Nullable Failure last;

            @Override
            public Status tick() {
                while (true) {
                    if (current == null) {
                        Rounds.count(scope);
                        startedAt = scope.agent().progressMark();
                        current = goal.start(scope.needing(Evidence.LIGHT));
                    }
                    Status status = current.tick();
                    if (!(status instanceof Status.Failed failed)) {
                        return status instanceof Status.Acting acting ? Wait.caught(withLastFailure(acting)) : status;
                    }
                    current = null;
                    last = failed.failure();
                    // With nothing changed, it would fail again in just the same way.
                    if (startedAt == scope.agent().progressMark()) {
                        return withLastFailure(Status.Acting.idle(scope));
                    }
                }
            }

            private Status withLastFailure(Status.Acting acting) {
                Failure failure = last;
                return failure == null
                        ? acting
                        : acting.hinderedBy(() -> "the last attempt failed: " + failure.message());
            }
        };
    }
}
