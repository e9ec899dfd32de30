package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import org.jspecify.annotations.Nullable;

/**
 * What {@code prev} means in an oracle, which binds it by that name: the moment before an action.
 *
 * @param it the entity that the action was on, as it was then
 */
public record PreviousState(
        Observation observation, long cycle, @Nullable Entity it, DerivedState derived) {
    public static final String NAME = "prev";

    /** The present moment, for later. */
    public static PreviousState now(Agent agent, @Nullable Entity it) {
        return new PreviousState(agent.belief().now(), agent.belief().cycle(), it, agent.derived());
    }
}
