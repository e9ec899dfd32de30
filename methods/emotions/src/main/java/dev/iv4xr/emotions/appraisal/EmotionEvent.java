package dev.iv4xr.emotions.appraisal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.Map;

/**
 * A kind of event that the player cares about.
 *
 * @param onTurning whether it happens only as its condition turns true, and not in each cycle in which that holds
 * @param onEntity whether it is asked of each entity in view, as {@code it}
 * @param effects by the name of the goal
 */
public record EmotionEvent(
        String name, Expression condition, boolean onTurning, boolean onEntity, Map<String, Effect> effects) {

    /** What the event means for one goal. */
    @FunctionalInterface
    public interface Effect {
        /** @param likelihood that of the goal before the event */
        EventImpact on(double likelihood, GoalScope scope);
    }
}
