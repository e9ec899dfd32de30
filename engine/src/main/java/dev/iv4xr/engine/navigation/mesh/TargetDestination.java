package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Ends a route over a mesh anywhere in a target's area. */
record TargetDestination(TargetArea area) implements MeshDestination {
    @Override
    public @Nullable Vec3 spotOn(SurfacePiece piece) {
        if (!area.isCloseTo(piece.shape.centre())) {
            return null;
        }
        Vec3 spot = piece.shape.nearestTo(area.target().point());
        return area.contains(spot) ? spot : null;
    }

    @Override
    public double drawback(Vec3 spot) {
        return area.drawback(spot);
    }

    @Override
    public double estimate(Vec3 from) {
        return area.estimate(from);
    }
}
