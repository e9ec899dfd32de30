package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.event.Failure;

/** One run of a goal. It is discarded as soon as it has succeeded or failed. */
@FunctionalInterface
public interface GoalAttempt {

    /**
     * Runs all the steps that need no game time, up to the next action or the end.
     *
     * @throws dev.iv4xr.engine.agent.TestHaltException if the test must stop
     */
    GoalStatus tick();

    /** Called when its own budget has run out. */
    default GoalStatus expire(Failure outOfBudget) {
        return new GoalStatus.Failed(outOfBudget);
    }
}
