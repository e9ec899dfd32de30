package dev.iv4xr.emotions.appraisal;

/**
 * What one event does to one goal.
 *
 * @param likelihood after it; a fate other than {@link GoalOutcome#OPEN} overrules it
 * @param desirability below 0 if the event is unwelcome
 */
public record EventImpact(double likelihood, double desirability, GoalOutcome outcome) {

    /** How a goal stands. */
    public enum GoalOutcome {
        OPEN,
        ACHIEVED,
        FAILED
    }
}
