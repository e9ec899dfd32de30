package dev.iv4xr.engine.goal;

/**
 * A wait for another agent. Each enclosing goal records whether it could also end the wait, which rules out a deadlock.
 */
public record BlockingWait(String what, Exit exit) {
    /** What else could end the wait. */
    public enum Exit {
        NONE,
        /** A budget could, but no enclosing goal so far would recover from that failure. */
        BUDGET,
        /** Something could, and the agent would then continue. */
        OPEN
    }

    /** Updates a child's status for an enclosing budget. */
    static GoalStatus budgeted(GoalStatus status) {
        return widened(status, Exit.NONE, Exit.BUDGET);
    }

    /** Updates a child's status for an enclosing goal that recovers from failures. */
    static GoalStatus caught(GoalStatus status) {
        return widened(status, Exit.BUDGET, Exit.OPEN);
    }

    /** Updates a child's status for an enclosing goal that can continue when the world changes. */
    static GoalStatus opened(GoalStatus status) {
        return caught(budgeted(status));
    }

    private static GoalStatus widened(GoalStatus status, Exit from, Exit to) {
        return status instanceof GoalStatus.Acting acting && acting.awaits() != null && acting.awaits().exit == from
                ? acting.waiting(new BlockingWait(acting.awaits().what, to))
                : status;
    }
}
