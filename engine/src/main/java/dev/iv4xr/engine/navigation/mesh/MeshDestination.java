package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** The places where a route may end. */
interface MeshDestination {

    /** Where to end on this piece, or null if nowhere on it will do. */
    @Nullable
    Vec3 spotOn(SurfacePiece piece);

    /** How much worse than ideal a spot is, as a distance worth walking to do better. */
    default double drawback(Vec3 spot) {
        return 0;
    }

    /** No more than the cost from a point to any spot, its drawback included. */
    default double estimate(Vec3 from) {
        return 0;
    }
}
