package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** The places where a route over a mesh may end. */
interface MeshDestination {

    /** Where to end on this piece, or null if no point of it is acceptable. */
    @Nullable
    Vec3 spotOn(SurfacePiece piece);

    /** How much worse than ideal a spot is, as the extra distance worth walking to do better. */
    default double drawback(Vec3 spot) {
        return 0;
    }

    /** The A* heuristic: a lower bound on the cost from a point to any spot, including the spot's drawback. */
    default double estimate(Vec3 from) {
        return 0;
    }
}
