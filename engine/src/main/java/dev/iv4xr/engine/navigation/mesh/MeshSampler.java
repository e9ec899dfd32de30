package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Samples the ground of a navigation mesh. */
record MeshSampler(MeshTerrain terrain) implements GroundSampler {
    /** The largest search radius, in grid squares. A wider search would cut up much of a large mesh for one point. */
    private static final int WIDEST = 40;

    @Override
    public @Nullable Vec3 nearest(Vec3 point, double range) {
        WalkableSurface surface = terrain.surface;
        return surface.piecesNear(point, Math.min(range, WIDEST * surface.square())).stream()
                .map(piece -> piece.shape.nearestTo(point))
                .filter(spot ->
                        spot.flatDistanceTo(point) <= range && GroundSampler.isOver(point, spot.y(), terrain.body))
                .min(Comparator.comparingDouble(point::distanceTo))
                .orElse(null);
    }

    @Override
    public @Nullable Double level(Vec3 point, double within) {
        Body body = terrain.body;
        Vec3 ground = nearest(point, Math.min(within, terrain.surface.square()) + 3 * body.radius());
        if (ground == null) {
            return null;
        }
        // A high point beside the mesh, or over an obstacle, may be on top of something.
        boolean low = point.y() - (ground.y() - terrain.layoutOffset()) <= body.height() / 3;
        return low || covers(point, ground.y(), SurfacePiece::isFree) ? ground.y() : null;
    }

    @Override
    public boolean hasFloorBetween(Vec3 spot, Entity entity) {
        Body body = terrain.body;
        Vec3 at = entity.position().plus(0, terrain.layoutOffset(), 0);
        if (Math.abs(at.y() - spot.y()) < GroundSampler.mostOffset(body)) {
            return false;
        }
        Vec3 middle = Polygon.between(spot, at, 0.5);
        if (at.y() < spot.y()) {
            return entity.bounds().max().y() + terrain.layoutOffset() < spot.y()
                    && (isRoofed(at, spot.y()) || covers(middle, spot.y(), any -> true));
        }
        WalkableSurface.Place floor =
                terrain.surface.nearest(at, Math.min(body.reach(), 3 * terrain.surface.square()), any -> true);
        double level = floor == null ? Double.NaN : floor.point().y();
        // What hangs under a ceiling belongs to the storey below.
        return Math.abs(level - at.y()) <= PolygonSeams.stepHeight(body)
                && level - terrain.layoutOffset() <= entity.bounds().max().y() + body.height() / 20
                && (isRoofed(spot, level) || covers(middle, level, any -> true));
    }

    /** Baking leaves a hole around an object, so ground on both sides of the point counts too. */
    private boolean isRoofed(Vec3 point, double level) {
        double aside = 1.5 * terrain.surface.square();
        Predicate<Vec3> covered = offset -> covers(point.plus(offset), level, any -> true);
        return Stream.of(Vec3.ZERO, new Vec3(aside, 0, 0), new Vec3(0, 0, aside))
                .anyMatch(offset -> covered.test(offset) && covered.test(offset.times(-1)));
    }

    boolean covers(Vec3 point, double level, Predicate<SurfacePiece> wanted) {
        return terrain.surface.piecesNear(point, 0).stream()
                .anyMatch(piece -> wanted.test(piece)
                        && piece.shape.covers(point)
                        && Math.abs(piece.shape.heightAt(point) - level) <= PolygonSeams.stepHeight(terrain.body));
    }
}
