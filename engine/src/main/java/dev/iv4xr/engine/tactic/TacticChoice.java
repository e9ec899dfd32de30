package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.GoalStatus;

/** What a tactic offers in one cycle. */
public sealed interface TacticChoice {
    /** It offers nothing. */
    enum None implements TacticChoice {
        /** It cannot act now. A {@code seq} waits for it. */
        DISABLED,
        /** It has nothing left to do. A {@code seq} moves on. */
        FINISHED
    }

    record Act(GoalStatus.Acting acting) implements TacticChoice {}

    /** It fails the goal. */
    record GiveUp(Failure failure) implements TacticChoice {}

    /** Whether the choice is made, so that no other tactic is asked. */
    default boolean decides() {
        return !(this instanceof None);
    }
}
