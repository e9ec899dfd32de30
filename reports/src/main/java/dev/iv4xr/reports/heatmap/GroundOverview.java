package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies the ground of a large level for maps and pictures, so that a test's files do not grow with the level. It
 * stays exact where the agents were, and becomes coarse squares elsewhere.
 */
public final class GroundOverview {
    /** A mesh up to this size is left as it is. */
    static final int MAX_TRIANGLES = 20_000;

    private static final int MAX_EXACT = MAX_TRIANGLES / 2;
    private static final int MAX_SQUARES_ACROSS = 256;

    /** Rounding may put a corner into one more square. */
    private static final int COLUMNS = MAX_SQUARES_ACROSS + 2;

    /** The ground of one storey in one square. */
    private static final class Square {
        final long layer;
        /** Row by row. */
        final int place;

        final @Nullable Square otherLayer;
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;

        Square(long layer, int place, @Nullable Square otherLayer) {
            this.layer = layer;
            this.place = place;
            this.otherLayer = otherLayer;
        }

        boolean continuesIn(Square next) {
            return next.layer == layer
                    && next.place == place + 1
                    && next.place % COLUMNS > 0
                    && next.low == low
                    && next.high == high;
        }
    }

    private final Mesh mesh;
    private final Vec3 origin;
    private final double side;
    private final @Nullable Square[] grid = new Square[COLUMNS * COLUMNS];
    private final List<Square> squares = new ArrayList<>();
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
        BitSet near = new BitSet();
        for (Heatmap.Cell cell : visited) {
            for (int i = 0; i < 25; i++) {
                long row = row((double) cell.z()) + i / 5 - 2L;
                long column = column((double) cell.x()) + i % 5 - 2L;
                if (row >= 0 && row < COLUMNS && column >= 0 && column < COLUMNS) {
                    near.set((int) (row * COLUMNS + column));
                }
            }
        }
        for (int i = 0; i < mesh.triangles(); i++) {
            Vec3 a = mesh.corner(i, 0);
            if (vertices.size() < 3 * MAX_EXACT && near.get(row(a.z()) * COLUMNS + column(a.x()))) {
                addTriangle(a, mesh.corner(i, 1), mesh.corner(i, 2));
            } else {
                cover(a, mesh.corner(i, 1), mesh.corner(i, 2));
            }
        }
        addRows();
        return new Mesh(vertices, indices.build().toArray(), mesh.inset());
    }

    private int column(double x) {
        return (int) Math.floor((x - origin.x()) / side);
    }

    private int row(double z) {
        return (int) Math.floor((z - origin.z()) / side);
    }

    /** Marks the squares under a triangle's bounding box. */
    private void cover(Vec3 a, Vec3 b, Vec3 c) {
        double low = Math.min(a.y(), Math.min(b.y(), c.y()));
        double high = Math.max(a.y(), Math.max(b.y(), c.y()));
        long layer = (long) ((low - origin.y()) / side);
        int lastRow = row(Math.max(a.z(), Math.max(b.z(), c.z())));
        int firstColumn = column(Math.min(a.x(), Math.min(b.x(), c.x())));
        int lastColumn = column(Math.max(a.x(), Math.max(b.x(), c.x())));
        for (int row = row(Math.min(a.z(), Math.min(b.z(), c.z()))); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Square square = square(layer, row * COLUMNS + column);
                square.low = Math.min(square.low, low);
                square.high = Math.max(square.high, high);
            }
        }
    }

    private Square square(long layer, int place) {
        for (Square square = grid[place]; square != null; square = square.otherLayer) {
            if (square.layer == layer) {
                return square;
            }
        }
        Square added = new Square(layer, place, grid[place]);
        grid[place] = added;
        squares.add(added);
        return added;
    }

    /** One rectangle for each run of squares in a row. One that is not level is drawn as a ramp. */
    private void addRows() {
        squares.sort(Comparator.<Square>comparingLong(square -> square.layer).thenComparingInt(square -> square.place));
        Square first = null;
        for (int i = 0; i < squares.size(); i++) {
            Square last = squares.get(i);
            first = first == null ? last : first;
            if (i + 1 == squares.size() || !last.continuesIn(squares.get(i + 1))) {
                addRectangle(first, last);
                first = null;
            }
        }
    }

    private void addRectangle(Square first, Square last) {
        int row = first.place / COLUMNS;
        double left = origin.x() + first.place % COLUMNS * side;
        double right = origin.x() + (last.place % COLUMNS + 1) * side;
        double top = origin.z() + row * side;
        Vec3 start = new Vec3(left, first.low, top);
        Vec3 opposite = new Vec3(right, first.high, top + side);
        addTriangle(start, new Vec3(right, first.low, top), opposite);
        addTriangle(start, opposite, new Vec3(left, first.high, top + side));
    }

    private void addTriangle(Vec3... corners) {
        for (Vec3 corner : corners) {
            indices.add(vertices.size());
            vertices.add(corner);
        }
    }
}
