package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Traces a straight line across the walkable surface, to see whether it is clear. */
final class MeshRaycast {
    static final double BLOCKED = Double.POSITIVE_INFINITY;

    private MeshRaycast() {}

    /** The penalty for walking straight to a point over passable pieces, or {@link #BLOCKED}. */
    static double penalty(
            WalkableSurface surface, WalkableSurface.Place from, Vec3 to, Predicate<SurfacePiece> passable) {
        Vec3 start = from.point();
        double length = start.flatDistanceTo(to);
        double tolerance = PolygonSeams.tolerance(surface.body());
        SurfacePiece piece = from.piece();
        double done = 0;
        double penalty = 0;
        // The limit is far more pieces than a line can cross. It only stops an endless loop among slivers.
        for (int left = 64 * (2 + (int) (length / surface.square())); left > 0; left--) {
            if (piece.shape.covers(to)) {
                boolean sameFloor =
                        Math.abs(piece.shape.nearestTo(to).y() - to.y()) <= PolygonSeams.stepHeight(surface.body());
                return sameFloor ? penalty + (1 - done) * length * piece.penalty : BLOCKED;
            }
            SurfacePiece.Portal exit = exit(surface.portals(piece), start, to, tolerance * length);
            if (exit == null || !passable.test(exit.to())) {
                return BLOCKED;
            }
            double before = Polygon.side(exit.start(), exit.end(), start);
            double crossing =
                    Math.max(done, Math.min(1, before / (before - Polygon.side(exit.start(), exit.end(), to))));
            penalty += (crossing - done) * length * piece.penalty;
            done = crossing;
            piece = exit.to();
        }
        return BLOCKED;
    }

    /** The portal through which the line leaves a piece: its start is on the line's right, and its end on the left. */
    private static SurfacePiece.@Nullable Portal exit(
            List<SurfacePiece.Portal> portals, Vec3 from, Vec3 to, double slack) {
        SurfacePiece.Portal best = null;
        double bestMargin = -slack;
        for (int i = 0; i < portals.size(); i++) {
            SurfacePiece.Portal portal = portals.get(i);
            double right = -Polygon.side(from, to, portal.start());
            double left = Polygon.side(from, to, portal.end());
            if (left + right > 0 && Math.min(left, right) >= bestMargin) {
                best = portal;
                bestMargin = Math.min(left, right);
            }
        }
        return best;
    }
}
