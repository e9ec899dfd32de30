package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Simplifies the ground of a large level for maps and pictures, so that a test's files do not grow with the level. It
 * stays exact where the agents were, and becomes coarse squares elsewhere.
 */
public final class GroundOverview {
    /** A mesh up to this size is left as it is. */
    static final int MAX_TRIANGLES = 20_000;

    private static final int MAX_EXACT = MAX_TRIANGLES / 2;
    private static final int MAX_SQUARES_ACROSS = 256;

    /** @param layer keeps storeys apart */
    private record Square(long layer, int row, int column) {}

    private record Heights(double low, double high) {
        Heights join(Heights other) {
            return new Heights(Math.min(low, other.low), Math.max(high, other.high));
        }
    }

    private final Mesh mesh;
    private final Vec3 origin;
    private final double side;
    private final List<Vec3> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();

    private GroundOverview(Mesh mesh, Vec3 origin, double side) {
        this.mesh = mesh;
        this.origin = origin;
        this.side = side;
    }

    public static Mesh of(Mesh mesh, Collection<Heatmap.Cell> visited) {
        if (mesh.triangles() <= MAX_TRIANGLES) {
            return mesh;
        }
        Box bounds = new Box(mesh.corner(0, 0), mesh.corner(0, 0));
        for (Vec3 vertex : mesh.vertices()) {
            bounds = bounds.contains(vertex) ? bounds : bounds.joined(new Box(vertex, vertex));
        }
        Vec3 size = bounds.size();
        double side = Math.max(1e-3, Math.max(size.x(), size.z())) / MAX_SQUARES_ACROSS;
        while (true) {
            Mesh overview = new GroundOverview(mesh, bounds.min(), side).draw(visited);
            if (overview.triangles() <= MAX_TRIANGLES) {
                return overview;
            }
            side *= 2;
        }
    }

    private Mesh draw(Collection<Heatmap.Cell> visited) {
        Set<Square> near = new HashSet<>();
        for (Heatmap.Cell cell : visited) {
            for (int i = 0; i < 25; i++) {
                near.add(new Square(0, row((double) cell.z()) + i / 5 - 2, column((double) cell.x()) + i % 5 - 2));
            }
        }
        Map<Square, Heights> squares = new HashMap<>();
        for (int i = 0; i < mesh.triangles(); i++) {
            Vec3 a = mesh.corner(i, 0);
            if (vertices.size() < 3 * MAX_EXACT && near.contains(new Square(0, row(a.z()), column(a.x())))) {
                addTriangle(a, mesh.corner(i, 1), mesh.corner(i, 2));
            } else {
                cover(a, mesh.corner(i, 1), mesh.corner(i, 2), squares);
            }
        }
        addRows(squares);
        return new Mesh(vertices, indices.build().toArray(), mesh.inset());
    }

    private int column(double x) {
        return (int) Math.floor((x - origin.x()) / side);
    }

    private int row(double z) {
        return (int) Math.floor((z - origin.z()) / side);
    }

    /** Marks the squares under a triangle's bounding box. */
    private void cover(Vec3 a, Vec3 b, Vec3 c, Map<Square, Heights> squares) {
        Heights heights = new Heights(Math.min(a.y(), Math.min(b.y(), c.y())), Math.max(a.y(), Math.max(b.y(), c.y())));
        long layer = (long) ((heights.low - origin.y()) / side);
        int lastRow = row(Math.max(a.z(), Math.max(b.z(), c.z())));
        int lastColumn = column(Math.max(a.x(), Math.max(b.x(), c.x())));
        for (int row = row(Math.min(a.z(), Math.min(b.z(), c.z()))); row <= lastRow; row++) {
            for (int column = column(Math.min(a.x(), Math.min(b.x(), c.x()))); column <= lastColumn; column++) {
                squares.merge(new Square(layer, row, column), heights, Heights::join);
            }
        }
    }

    /** One rectangle for each run of squares in a row. One that is not level is drawn as a ramp. */
    private void addRows(Map<Square, Heights> squares) {
        List<Square> sorted = new ArrayList<>(squares.keySet());
        sorted.sort(Comparator.comparingLong(Square::layer)
                .thenComparingInt(Square::row)
                .thenComparingInt(Square::column));
        for (Square first : sorted) {
            Heights heights = squares.remove(first);
            if (heights == null) {
                continue;
            }
            int end = first.column + 1;
            while (squares.remove(new Square(first.layer, first.row, end), heights)) {
                end++;
            }
            double left = origin.x() + first.column * side;
            double right = origin.x() + end * side;
            double top = origin.z() + first.row * side;
            Vec3 start = new Vec3(left, heights.low, top);
            Vec3 opposite = new Vec3(right, heights.high, top + side);
            addTriangle(start, new Vec3(right, heights.low, top), opposite);
            addTriangle(start, opposite, new Vec3(left, heights.high, top + side));
        }
    }

    private void addTriangle(Vec3... corners) {
        for (Vec3 corner : corners) {
            indices.add(vertices.size());
            vertices.add(corner);
        }
    }
}
