package dev.iv4xr.engine.goal;

/** A wait that another agent can end. The goals round it tell whether anything else can, which rules out a deadlock. */
public record BlockingWait(String what, Exit exit) {
    /** What else could end it. */
    public enum Exit {
        NONE,
        /** A budget, whose end no goal so far would get over. */
        BUDGET,
        /** Something after which the agent goes on. */
        OPEN
    }

    /** A status as seen through a budget. */
    static GoalStatus budgeted(GoalStatus status) {
        return widened(status, Exit.NONE, Exit.BUDGET);
    }

    /** A status as seen through a goal that can get over a failure. */
    static GoalStatus caught(GoalStatus status) {
        return widened(status, Exit.BUDGET, Exit.OPEN);
    }

    /** A status as seen through a goal that the world alone can move on. */
    static GoalStatus opened(GoalStatus status) {
        return caught(budgeted(status));
    }

    private static GoalStatus widened(GoalStatus status, Exit from, Exit to) {
        return status instanceof GoalStatus.Acting acting && acting.awaits() != null && acting.awaits().exit == from
                ? acting.waiting(new BlockingWait(acting.awaits().what, to))
                : status;
    }
}
