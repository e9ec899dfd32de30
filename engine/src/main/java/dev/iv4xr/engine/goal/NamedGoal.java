package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.AgentLog;
import dev.iv4xr.engine.agent.GoalFrame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Source;
import org.jspecify.annotations.Nullable;

/** A goal with a label for reports, and optionally a coverage point that is reached when it succeeds. */
public record NamedGoal(
        String label, @Nullable Source source, @Nullable String cover, Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        AgentLog log = scope.log();
        GoalFrame frame = scope.frame().open(label, source, log);
        GoalAttempt attempt = goal.start(scope.in(frame));
        return () -> {
            GoalStatus status = attempt.tick();
            if (status instanceof GoalStatus.Succeeded succeeded) {
                frame.abandonChildren("cancelled", log);
                frame.close(succeeded.excused() ? "failed: check" : "succeeded", log);
                if (cover != null && !succeeded.excused()) {
                    log.cover(cover);
                }
            } else if (status instanceof GoalStatus.Failed failed) {
                frame.close("failed: " + failed.failure().kind().label(), log);
            }
            return status;
        };
    }
}
