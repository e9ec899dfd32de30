package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A convex part of the walkable surface, all of which is covered by the same obstacle zones. */
final class SurfacePiece {

    /** The shared edge that leads onto a neighbour. */
    record Portal(SurfacePiece to, Vec3 start, Vec3 end, Vec3 middle) {}

    final WalkableSurface.Tile tile;
    /** The number of the patch that it was cut from, which stays the same when zones change. */
    final int patch;

    final Polygon shape;
    final List<ObstacleZone> blockers;
    /** The detour that is worth taking to avoid walking one unit of length on it. */
    final double penalty;

    @Nullable
    List<Portal> portals;

    final List<ObstacleZone> zones;

    SurfacePiece(WalkableSurface.Tile tile, int patch, Polygon shape, List<ObstacleZone> zones) {
        this.tile = tile;
        this.patch = patch;
        this.shape = shape;
        this.zones = zones;
        blockers = zones.isEmpty()
                ? zones
                : zones.stream().filter(zone -> zone.kind().blocks).toList();
        penalty = zones.isEmpty() ? 0 : ObstacleZone.penalty(zones);
    }

    boolean isFree() {
        return blockers.isEmpty();
    }

    /** Whether nothing blocks it but zones that may be ignored. */
    boolean isFreeBut(Predicate<ObstacleZone> ignored) {
        for (ObstacleZone blocker : blockers) {
            if (!ignored.test(blocker)) {
                return false;
            }
        }
        return true;
    }

    /** This piece, cut along the outline of one more zone. */
    List<SurfacePiece> under(ObstacleZone zone) {
        List<Vec3> outline = Polygon.outline(zone.space());
        Polygon covered = shape.inside(outline);
        if (covered == null
                || covered.centre().y() < zone.space().min().y()
                || covered.centre().y() > zone.space().max().y()) {
            return List.of(this);
        }

        List<SurfacePiece> parts = new ArrayList<>();
        parts.add(new SurfacePiece(
                tile,
                patch,
                covered,
                Stream.concat(zones.stream(), Stream.of(zone)).toList()));
        for (Polygon rest : shape.outside(outline)) {
            parts.add(new SurfacePiece(tile, patch, rest, zones));
        }
        return parts;
    }
}
