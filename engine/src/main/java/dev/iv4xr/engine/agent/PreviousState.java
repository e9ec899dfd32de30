package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import org.jspecify.annotations.Nullable;

/**
 * The state just before an action, which an oracle's expression reads as {@code prev}.
 *
 * @param it the entity that the action was applied to, as it was then
 */
public record PreviousState(
        Observation observation, long cycle, @Nullable Entity it, DerivedState derived) {
    public static final String NAME = "prev";

    /** Takes a snapshot of the current state. */
    public static PreviousState now(Agent agent, @Nullable Entity it) {
        return new PreviousState(agent.belief().now(), agent.belief().cycle(), it, agent.derived());
    }
}
