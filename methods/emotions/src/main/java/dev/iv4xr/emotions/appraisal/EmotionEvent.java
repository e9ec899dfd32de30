package dev.iv4xr.emotions.appraisal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.Map;

/**
 * A kind of game event that affects the player's emotions.
 *
 * @param edgeTriggered whether it happens only when its condition turns true, instead of in every cycle in which it
 *     holds
 * @param onEntity whether it is evaluated for each entity in view, as {@code it}
 * @param effects by the name of the goal
 */
public record EmotionEvent(
        String name, Expression condition, boolean edgeTriggered, boolean onEntity, Map<String, Effect> effects) {

    /** What the event means for one goal. */
    @FunctionalInterface
    public interface Effect {
        /** @param likelihood the goal's likelihood before the event */
        EventImpact on(double likelihood, GoalScope scope);
    }
}
