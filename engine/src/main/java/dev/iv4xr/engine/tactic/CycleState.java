package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.GoalAttempt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** State that the tactics asked in one cycle share with each other and with their goal. */
public final class CycleState {

    /** Why an action could not act. The message is made only if someone reads it. */
    record Obstruction(Failure.Kind kind, Supplier<String> message) {}

    private @Nullable Obstruction obstruction;
    private @Nullable GoalAttempt subgoal;

    CycleState() {}

    /** Keeps the first reason, unless a later one shows that the target may be reachable after all. */
    void obstructed(Failure.Kind kind, Supplier<String> message) {
        if (obstruction == null
                || (kind != obstruction.kind
                        && (kind == Failure.Kind.STUCK || obstruction.kind == Failure.Kind.UNREACHABLE))) {
            obstruction = new Obstruction(kind, message);
        }
    }

    @Nullable
    Obstruction obstruction() {
        return obstruction;
    }

    /** Suspends the goal until this attempt has ended. */
    void deploy(GoalAttempt attempt) {
        subgoal = attempt;
    }

    @Nullable
    GoalAttempt subgoal() {
        return subgoal;
    }
}
