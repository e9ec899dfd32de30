package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.geometry.SpatialHash;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Cuts a mesh into convex patches, one grid square at a time, and shrinks them so that the body clears the mesh's
 * edges.
 */
final class MeshCutter {
    /** The side of a bin of triangles, in grid squares. */
    private static final int BIN = 8;

    private final Mesh mesh;
    private final Body body;
    private final double square;
    private final double erosion;
    private final double crack;
    private final Map<Long, List<Polygon>> bins = new HashMap<>();

    MeshCutter(Mesh mesh, Body body, double square) {
        this.mesh = mesh;
        this.body = body;
        this.square = square;
        erosion = PolygonSeams.clearance(body) - mesh.inset();
        crack = PolygonSeams.widestCrack(mesh, body);
        for (int i = 0; i < mesh.triangles(); i++) {
            bin(i);
        }
    }

    double crack() {
        return crack;
    }

    private void bin(int index) {
        Vec3 a = mesh.corner(index, 0);
        Vec3 b = mesh.corner(index, 1);
        Vec3 c = mesh.corner(index, 2);
        Polygon triangle = Polygon.of(List.of(a, b, c));
        if (triangle == null) {
            return;
        }
        // A bin also holds the triangles just outside it, as their edges may be within the body's clearance.
        double margin = erosion > 0 ? square : 0;
        int lastColumn = binOf(Math.max(a.x(), Math.max(b.x(), c.x())) + margin);
        int firstRow = binOf(Math.min(a.z(), Math.min(b.z(), c.z())) - margin);
        int lastRow = binOf(Math.max(a.z(), Math.max(b.z(), c.z())) + margin);
        for (int column = binOf(Math.min(a.x(), Math.min(b.x(), c.x())) - margin); column <= lastColumn; column++) {
            for (int row = firstRow; row <= lastRow; row++) {
                bins.computeIfAbsent(SpatialHash.key(column, row), unused -> new ArrayList<>())
                        .add(triangle);
            }
        }
    }

    private int binOf(double coordinate) {
        return (int) Math.floor(coordinate / (square * BIN));
    }

    List<Polygon> patches(int column, int row) {
        Box area = new Box(
                new Vec3(column * square, 0, row * square), new Vec3((column + 1) * square, 0, (row + 1) * square));
        List<Polygon> nearby =
                bins.getOrDefault(SpatialHash.key(Math.floorDiv(column, BIN), Math.floorDiv(row, BIN)), List.of());
        List<Polygon> patches = merged(within(area, nearby));
        return erosion > 0
                ? eroded(patches, within(area.widened(2 * erosion + crack), nearby), area.widened(erosion))
                : patches;
    }

    private static List<Polygon> within(Box area, List<Polygon> triangles) {
        List<Vec3> outline = Polygon.outline(area);
        List<Polygon> parts = new ArrayList<>();
        for (Polygon triangle : triangles) {
            Polygon part = mayOverlap(triangle, area) ? triangle.inside(outline) : null;
            if (part != null) {
                parts.add(part);
            }
        }
        return parts;
    }

    private static boolean mayOverlap(Polygon triangle, Box area) {
        Vec3 a = triangle.corner(0);
        Vec3 b = triangle.corner(1);
        Vec3 c = triangle.corner(2);
        return Math.max(a.x(), Math.max(b.x(), c.x())) > area.min().x()
                && Math.min(a.x(), Math.min(b.x(), c.x())) < area.max().x()
                && Math.max(a.z(), Math.max(b.z(), c.z())) > area.min().z()
                && Math.min(a.z(), Math.min(b.z(), c.z())) < area.max().z();
    }

    /** Undoes the triangulation where it can: fewer patches make a smaller search and straighter routes. */
    private List<Polygon> merged(List<Polygon> parts) {
        double tolerance = body.height() / 50;
        Polygon whole = parts.size() > 2 ? Polygon.union(parts, tolerance) : null;
        if (whole != null) {
            return List.of(whole);
        }
        List<Polygon> merged = new ArrayList<>();
        for (Polygon part : parts) {
            Polygon grown = part;
            for (int i = merged.size() - 1; i >= 0; i--) {
                Polygon union = Polygon.union(List.of(merged.get(i), grown), tolerance);
                if (union != null) {
                    merged.remove(i);
                    grown = union;
                    i = merged.size();
                }
            }
            merged.add(grown);
        }
        return merged;
    }

    private List<Polygon> eroded(List<Polygon> patches, List<Polygon> surroundings, Box relevant) {
        List<Polygon> rest = patches;
        for (Polygon polygon : surroundings) {
            for (PolygonSeams.Stretch rim : PolygonSeams.rim(polygon, surroundings, crack, body)) {
                // Skip the artificial edges that come from clipping the surroundings; they lie outside this area.
                if (relevant.meets(
                        new Vec3(rim.from().x(), 0, rim.from().z()),
                        new Vec3(rim.to().x(), 0, rim.to().z()))) {
                    rest = keptFrom(rim, rest);
                }
            }
        }
        return rest;
    }

    private List<Polygon> keptFrom(PolygonSeams.Stretch rim, List<Polygon> patches) {
        Vec3 along = rim.from().headingTo(rim.to()).times(erosion);
        Vec3 inward = new Vec3(-along.z(), 0, along.x());
        Vec3 from = rim.from().minus(along);
        Vec3 to = rim.to().plus(along);
        List<Vec3> band = List.of(from.minus(inward), to.minus(inward), to.plus(inward), from.plus(inward));
        List<Polygon> kept = new ArrayList<>();
        for (Polygon patch : patches) {
            Vec3 nearest = Polygon.nearestOnSegment(rim.from(), rim.to(), patch.centre());
            boolean sameFloor = Math.abs(patch.heightAt(nearest) - nearest.y()) < body.height() / 2;
            kept.addAll(sameFloor && patch.inside(band) != null ? patch.outside(band) : List.of(patch));
        }
        return kept;
    }
}
