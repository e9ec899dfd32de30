package dev.iv4xr.emotions.appraisal;

/**
 * The effect of one emotion event on one of the player's goals.
 *
 * @param likelihood the likelihood after the event; any outcome but {@link GoalOutcome#OPEN} overrides it
 * @param desirability below 0 if the event is unwelcome
 */
public record EventImpact(double likelihood, double desirability, GoalOutcome outcome) {

    public enum GoalOutcome {
        OPEN,
        ACHIEVED,
        FAILED
    }
}
