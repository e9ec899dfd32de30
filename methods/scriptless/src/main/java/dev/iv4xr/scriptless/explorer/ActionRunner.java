package dev.iv4xr.scriptless.explorer;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import dev.iv4xr.engine.model.ExplorerAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs an explorer's actions one at a time and records them. Each action's callback schedules the next, and the runner
 * finishes when none is scheduled.
 */
final class ActionRunner {
    private record Running(GoalAttempt attempt, BooleanSupplier served, Consumer<Optional<Failure>> then) {}

    private final GoalScope scope;
    private final Function<ExplorerAction, Goal> goals;
    private final List<ActionHistory.Entry> entries = new ArrayList<>();
    private Failure.@Nullable Kind lastFailure;
    private @Nullable Runnable next;
    private @Nullable Running running;

    ActionRunner(GoalScope scope, Function<ExplorerAction, Goal> goals, Runnable first) {
        this.scope = scope;
        this.goals = goals;
        next = first;
    }

    /**
     * @param served true once the rest of the action can be skipped
     * @param then called when the action ends, with its failure if it failed
     */
    void run(ExplorerAction action, BooleanSupplier served, Consumer<Optional<Failure>> then) {
        entries.add(new ActionHistory.Entry(action, false));
        running = new Running(goals.apply(action).start(scope), served, then);
    }

    /** Schedules work that needs no action, without deepening the stack. */
    void then(Runnable work) {
        next = work;
    }

    GoalStatus tick() {
        while (running != null || next != null) {
            Running current = running;
            if (current == null) {
                Runnable work = Objects.requireNonNull(next);
                next = null;
                work.run();
                continue;
            }
            GoalStatus status = current.served.getAsBoolean() ? GoalStatus.SUCCEEDED : current.attempt.tick();
            if (status instanceof GoalStatus.Acting) {
                return status;
            }
            running = null;
            scope.frame().abandonChildren("succeeded", scope.agent().log());
            Failure failure = status instanceof GoalStatus.Failed failed ? failed.failure() : null;
            lastFailure = failure == null ? null : failure.kind();
            entries.add(
                    new ActionHistory.Entry(entries.remove(entries.size() - 1).action(), failure != null));
            current.then.accept(Optional.ofNullable(failure));
        }
        return GoalStatus.SUCCEEDED;
    }

    List<ActionHistory.Entry> entries() {
        return List.copyOf(entries);
    }

    boolean lastFailedAs(Failure.Kind kind) {
        return lastFailure == kind;
    }

    int count() {
        return entries.size();
    }
}
