package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Triangulates rectangles with no T-junctions, since clients connect triangles only by shared vertex indices. */
final class RectangleTriangulator {
    /** The game's mesh floats this far above the ground. */
    private static final int HEIGHT_OFFSET = 3;

    private record MeshVertex(int x, int y, int z) {
        MeshVertex(WalkableRectangle rectangle, int x, int z) {
            this(x, rectangle.plane().heightAt(x, z), z);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof MeshVertex that && x == that.x && y == that.y && z == that.z;
        }

        /** A record's default hash has only a few thousand values over a large level. */
        @Override
        public int hashCode() {
            return (x * 92_821 + y) * 92_821 + z;
        }
    }

    private final Map<MeshVertex, Integer> numbers = new LinkedHashMap<>();
    private final Map<Integer, NavigableSet<Integer>> zsByX = new HashMap<>();
    private final Map<Integer, NavigableSet<Integer>> xsByZ = new HashMap<>();
    private final IntStream.Builder indices = IntStream.builder();

    private RectangleTriangulator() {}

    static Mesh mesh(List<WalkableRectangle> rectangles, Runnable checkpoint) {
        RectangleTriangulator triangulator = new RectangleTriangulator();
        for (WalkableRectangle rectangle : rectangles) {
            checkpoint.run();
            triangulator.indexCorners(rectangle);
        }
        for (WalkableRectangle rectangle : rectangles) {
            checkpoint.run();
            triangulator.clipEars(triangulator.outline(rectangle));
        }
        double unit = WalkableRectangle.UNIT;
        List<Vec3> vertices = triangulator.numbers.keySet().stream()
                .map(corner -> new Vec3(corner.x / unit, (corner.y + HEIGHT_OFFSET) / unit, corner.z / unit))
                .toList();
        return new Mesh(vertices, triangulator.indices.build().toArray(), LabConstants.MESH_INSET);
    }

    private void indexCorners(WalkableRectangle rectangle) {
        for (int x : new int[] {rectangle.minX(), rectangle.maxX()}) {
            for (int z : new int[] {rectangle.minZ(), rectangle.maxZ()}) {
                numbers.putIfAbsent(new MeshVertex(rectangle, x, z), numbers.size());
                line(zsByX, x).add(z);
                line(xsByZ, z).add(x);
            }
        }
    }

    private static NavigableSet<Integer> line(Map<Integer, NavigableSet<Integer>> lines, int at) {
        return lines.computeIfAbsent(at, unused -> new TreeSet<>());
    }

    /** Returns its corners and its neighbours' corners on its edges, clockwise from above as Unity expects. */
    private List<MeshVertex> outline(WalkableRectangle rectangle) {
        List<MeshVertex> outline = new ArrayList<>();
        line(zsByX, rectangle.minX())
                .subSet(rectangle.minZ(), true, rectangle.maxZ(), false)
                .forEach(z -> outline.add(new MeshVertex(rectangle, rectangle.minX(), z)));
        line(xsByZ, rectangle.maxZ())
                .subSet(rectangle.minX(), true, rectangle.maxX(), false)
                .forEach(x -> outline.add(new MeshVertex(rectangle, x, rectangle.maxZ())));
        line(zsByX, rectangle.maxX())
                .subSet(rectangle.minZ(), false, rectangle.maxZ(), true)
                .descendingSet()
                .forEach(z -> outline.add(new MeshVertex(rectangle, rectangle.maxX(), z)));
        line(xsByZ, rectangle.minZ())
                .subSet(rectangle.minX(), false, rectangle.maxX(), true)
                .descendingSet()
                .forEach(x -> outline.add(new MeshVertex(rectangle, x, rectangle.minZ())));
        outline.removeIf(corner -> !numbers.containsKey(corner));
        return outline;
    }

    /** Ear clipping. It takes the ear with the shortest diagonal first, and makes no degenerate triangle. */
    private void clipEars(List<MeshVertex> outline) {
        long area = 0;
        for (int i = 2; i < outline.size(); i++) {
            area += twiceArea(outline.get(0), outline.get(i - 1), outline.get(i));
        }
        while (outline.size() >= 3) {
            int size = outline.size();
            int best = 0;
            double shortest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < size; i++) {
                MeshVertex before = outline.get((i + size - 1) % size);
                MeshVertex after = outline.get((i + 1) % size);
                long ear = twiceArea(before, outline.get(i), after);
                double cut = Math.hypot(before.x - after.x, before.z - after.z);
                if (ear > 0 && (ear < area || size == 3) && cut < shortest) {
                    best = i;
                    shortest = cut;
                }
            }
            List<MeshVertex> ear =
                    List.of(outline.get((best + size - 1) % size), outline.get(best), outline.get((best + 1) % size));
            ear.forEach(corner -> indices.add(Objects.requireNonNull(numbers.get(corner))));
            area -= twiceArea(ear.get(0), ear.get(1), ear.get(2));
            outline.remove(best);
        }
    }

    private static long twiceArea(MeshVertex a, MeshVertex b, MeshVertex c) {
        return Math.abs((long) (b.x - a.x) * (c.z - a.z) - (long) (b.z - a.z) * (c.x - a.x));
    }
}
