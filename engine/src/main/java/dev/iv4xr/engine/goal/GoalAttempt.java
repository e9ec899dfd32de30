package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.event.Failure;

/** One go at a goal. It is dropped as soon as it has succeeded or failed. */
@FunctionalInterface
public interface GoalAttempt {

    /**
     * Takes all the steps that need no game time, up to an action or the end.
     *
     * @throws Halt if the test must stop
     */
    GoalStatus tick();

    /** Ends it because its own budget is spent. */
    default GoalStatus expire(Failure outOfBudget) {
        return new GoalStatus.Failed(outOfBudget);
    }
}
