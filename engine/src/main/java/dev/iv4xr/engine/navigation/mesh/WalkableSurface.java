package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.geometry.SpatialHash;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.obstacle.ZoneRegistry;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The mesh with the known obstacle zones cut into it. It is built lazily, so a vast level costs only what is visited.
 */
public final class WalkableSurface implements ZoneRegistry {

    /** One grid square, with every floor above it. */
    static final class Tile {
        private final int column;
        private final int row;
        private final List<ObstacleZone> zones = new ArrayList<>(0);
        private @Nullable List<Polygon> patches;
        private int firstPatch;
        private @Nullable List<SurfacePiece> pieces;

        private Tile(int column, int row) {
            this.column = column;
            this.row = row;
        }
    }

    /** A point on the surface. */
    record Place(SurfacePiece piece, Vec3 point) {}

    private static final int[][] SELF_AND_SIDES = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final Body body;
    private final double square;
    private final MeshCutter cutter;
    private final Map<Long, Tile> tiles = new HashMap<>();

    /** Pairs of points between which the agent has walked, though the mesh has a gap there. */
    private final List<PolygonSeams.Stretch> links = new ArrayList<>();

    private int patchCount;

    public WalkableSurface(Mesh mesh, Body body) {
        this.body = body;
        square = 3 * body.radius();
        cutter = new MeshCutter(mesh, body, square);
    }

    Body body() {
        return body;
    }

    /** The side of a grid square, and so of the largest patch. */
    double square() {
        return square;
    }

    @Override
    public void add(ObstacleZone zone) {
        change(zone, tile -> tile.zones.add(zone));
    }

    @Override
    public void remove(ObstacleZone zone) {
        change(zone, tile -> tile.zones.remove(zone));
    }

    private void change(ObstacleZone zone, Consumer<Tile> change) {
        Box space = zone.space();
        for (int column = index(space.min().x()); column <= index(space.max().x()); column++) {
            for (int row = index(space.min().z()); row <= index(space.max().z()); row++) {
                Tile tile = tile(column, row);
                change.accept(tile);
                if (tile.pieces != null) {
                    tile.pieces = null;
                    forgetPortalsInto(tile);
                    links.forEach(link -> forgetPortalsInto(
                            tile(index(link.from().x()), index(link.from().z()))));
                }
            }
        }
    }

    private void forgetPortalsInto(Tile tile) {
        for (int[] side : SELF_AND_SIDES) {
            List<SurfacePiece> pieces = tile(tile.column + side[0], tile.row + side[1]).pieces;
            if (pieces != null) {
                pieces.forEach(piece -> piece.portals = null);
            }
        }
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / square);
    }

    private Tile tile(int column, int row) {
        return tiles.computeIfAbsent(SpatialHash.key(column, row), unused -> new Tile(column, row));
    }

    List<SurfacePiece> pieces(Tile tile) {
        if (tile.patches == null) {
            tile.patches = cutter.patches(tile.column, tile.row);
            tile.firstPatch = patchCount;
            patchCount += tile.patches.size();
        }
        if (tile.pieces == null) {
            List<SurfacePiece> pieces = new ArrayList<>();
            for (Polygon patch : tile.patches) {
                pieces.add(new SurfacePiece(tile, tile.firstPatch + pieces.size(), patch, List.of()));
            }
            for (ObstacleZone zone : tile.zones) {
                List<SurfacePiece> cut = new ArrayList<>();
                pieces.forEach(piece -> cut.addAll(piece.under(zone)));
                pieces = cut;
            }
            tile.pieces = pieces;
        }
        return tile.pieces;
    }

    List<SurfacePiece.Portal> portals(SurfacePiece piece) {
        if (piece.portals == null) {
            List<SurfacePiece.Portal> portals = new ArrayList<>(4);
            addPortals(piece, portals, other -> PolygonSeams.between(piece.shape, other.shape, body));
            double unjoined = piece.shape.perimeter();
            for (SurfacePiece.Portal portal : portals) {
                unjoined -= portal.start().flatDistanceTo(portal.end());
            }
            if (unjoined > PolygonSeams.tolerance(body)) {
                List<PolygonSeams.Stretch> joined = portals.stream()
                        .map(portal -> new PolygonSeams.Stretch(portal.start(), portal.end()))
                        .toList();
                addPortals(
                        piece,
                        portals,
                        other -> PolygonSeams.across(piece.shape, other.shape, joined, cutter.crack(), body));
            }
            links.forEach(link -> addPortal(piece, link, portals));
            piece.portals = portals;
        }
        return piece.portals;
    }

    /** From now on, routes may cross a gap between two points, either way. */
    public void link(Vec3 one, Vec3 other) {
        links.add(new PolygonSeams.Stretch(one, other));
        links.add(new PolygonSeams.Stretch(other, one));
        Stream.of(one, other).forEach(end -> forgetPortalsInto(tile(index(end.x()), index(end.z()))));
    }

    private void addPortal(SurfacePiece piece, PolygonSeams.Stretch link, List<SurfacePiece.Portal> portals) {
        if (piece.shape.nearestTo(link.from()).distanceTo(link.from()) <= PolygonSeams.tolerance(body)) {
            Place beyond = nearest(link.to(), body.precision(), any -> true);
            if (beyond != null) {
                portals.add(new SurfacePiece.Portal(beyond.piece(), link.from(), link.from(), link.from()));
            }
        }
    }

    private void addPortals(
            SurfacePiece piece,
            List<SurfacePiece.Portal> portals,
            Function<SurfacePiece, PolygonSeams.@Nullable Stretch> seamTo) {
        for (int[] side : SELF_AND_SIDES) {
            for (SurfacePiece other : pieces(tile(piece.tile.column + side[0], piece.tile.row + side[1]))) {
                PolygonSeams.Stretch seam = other.equals(piece) ? null : seamTo.apply(other);
                if (seam != null) {
                    portals.add(new SurfacePiece.Portal(other, seam.from(), seam.to(), seam.middle()));
                }
            }
        }
    }

    /** The pieces of every floor in the grid squares within a horizontal distance of a point. */
    List<SurfacePiece> piecesNear(Vec3 point, double range) {
        List<SurfacePiece> near = new ArrayList<>();
        for (int column = index(point.x() - range); column <= index(point.x() + range); column++) {
            for (int row = index(point.z() - range); row <= index(point.z() + range); row++) {
                near.addAll(pieces(tile(column, row)));
            }
        }
        return near;
    }

    /**
     * The place that a body with its feet here stands on, preferring an unblocked one; null if it is off the surface.
     */
    @Nullable
    Place locate(Vec3 feet) {
        int column = index(feet.x());
        int row = index(feet.z());
        for (SurfacePiece piece : pieces(tile(column, row))) {
            if (piece.isFree() && piece.shape.covers(feet)) {
                Vec3 point = piece.shape.nearestTo(feet);
                if (Math.abs(point.y() - feet.y()) <= PolygonSeams.stepHeight(body)) {
                    return new Place(piece, point);
                }
            }
        }
        Place free = nearest(feet, square, SurfacePiece::isFree);
        return free != null ? free : nearest(feet, PolygonSeams.tolerance(body), any -> true);
    }

    /** The nearest wanted place on the same floor, within a horizontal distance. */
    @Nullable
    Place nearest(Vec3 feet, double range, Predicate<SurfacePiece> wanted) {
        Place best = null;
        double least = Double.POSITIVE_INFINITY;
        for (SurfacePiece piece : piecesNear(feet, range)) {
            Vec3 point = piece.shape.nearestTo(feet);
            double rise = Math.abs(point.y() - feet.y());
            // Height weighs more, or a scrap of mesh on a crate would be chosen over the floor beside it.
            double distance = point.flatDistanceTo(feet) + 3 * rise;
            if (distance < least
                    && point.flatDistanceTo(feet) < range
                    && rise < GroundSampler.mostOffset(body)
                    && wanted.test(piece)) {
                best = new Place(piece, point);
                least = distance;
            }
        }
        return best;
    }
}
