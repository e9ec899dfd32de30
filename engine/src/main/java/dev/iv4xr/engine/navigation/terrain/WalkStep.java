package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** What a {@link Walk} needs in this cycle. */
public sealed interface WalkStep {
    WalkStep ARRIVED = new Arrived();

    record Move(Vec3 to) implements WalkStep {}

    record Arrived() implements WalkStep {}

    /** @param blockers the ids of the entities in the way; none if the ground itself leads nowhere near */
    record NoRoute(List<String> blockers) implements WalkStep {}

    /** The agent makes no progress along the route. {@link Terrain#recover} may still help. */
    record Stalled(Vec3 destination) implements WalkStep {}
}
