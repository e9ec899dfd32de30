package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.Rules;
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

/** Turns rectangles into triangles that meet corner to corner, as clients join them only by shared vertex numbers. */
final class Triangulator {
    /** The game's mesh floats this far above the ground. */
    private static final int FLOAT = 3;

    private record Corner(int x, int y, int z) {
        Corner(Slab slab, int x, int z) {
            this(x, slab.plane().heightAt(x, z), z);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Corner that && x == that.x && y == that.y && z == that.z;
        }

        /** A record's own hash gives the places of a large level only a few thousand values. */
        @Override
        public int hashCode() {
            return (x * 92_821 + y) * 92_821 + z;
        }
    }

    private final Map<Corner, Integer> numbers = new LinkedHashMap<>();
    private final Map<Integer, NavigableSet<Integer>> zsByX = new HashMap<>();
    private final Map<Integer, NavigableSet<Integer>> xsByZ = new HashMap<>();
    private final IntStream.Builder indices = IntStream.builder();

    private Triangulator() {}

    static Mesh mesh(List<Slab> slabs, Runnable checkpoint) {
        Triangulator triangulator = new Triangulator();
        for (Slab slab : slabs) {
            checkpoint.run();
            triangulator.number(slab);
        }
        for (Slab slab : slabs) {
            checkpoint.run();
            triangulator.fill(triangulator.outline(slab));
        }
        double unit = Slab.UNIT;
        List<Vec3> vertices = triangulator.numbers.keySet().stream()
                .map(corner -> new Vec3(corner.x / unit, (corner.y + FLOAT) / unit, corner.z / unit))
                .toList();
        return new Mesh(vertices, triangulator.indices.build().toArray(), Rules.MESH_INSET);
    }

    private void number(Slab slab) {
        for (int x : new int[] {slab.minX(), slab.maxX()}) {
            for (int z : new int[] {slab.minZ(), slab.maxZ()}) {
                numbers.putIfAbsent(new Corner(slab, x, z), numbers.size());
                line(zsByX, x).add(z);
                line(xsByZ, z).add(x);
            }
        }
    }

    private static NavigableSet<Integer> line(Map<Integer, NavigableSet<Integer>> lines, int at) {
        return lines.computeIfAbsent(at, unused -> new TreeSet<>());
    }

    /** Its own corners and those of its neighbours that lie on its edges, clockwise from above as Unity has them. */
    private List<Corner> outline(Slab slab) {
        List<Corner> outline = new ArrayList<>();
        line(zsByX, slab.minX())
                .subSet(slab.minZ(), true, slab.maxZ(), false)
                .forEach(z -> outline.add(new Corner(slab, slab.minX(), z)));
        line(xsByZ, slab.maxZ())
                .subSet(slab.minX(), true, slab.maxX(), false)
                .forEach(x -> outline.add(new Corner(slab, x, slab.maxZ())));
        line(zsByX, slab.maxX())
                .subSet(slab.minZ(), false, slab.maxZ(), true)
                .descendingSet()
                .forEach(z -> outline.add(new Corner(slab, slab.maxX(), z)));
        line(xsByZ, slab.minZ())
                .subSet(slab.minX(), false, slab.maxX(), true)
                .descendingSet()
                .forEach(x -> outline.add(new Corner(slab, x, slab.minZ())));
        outline.removeIf(corner -> !numbers.containsKey(corner));
        return outline;
    }

    /** Clips the ear with the shortest cut, again and again, leaving no triangle without area. */
    private void fill(List<Corner> outline) {
        long area = 0;
        for (int i = 2; i < outline.size(); i++) {
            area += twiceArea(outline.get(0), outline.get(i - 1), outline.get(i));
        }
        while (outline.size() >= 3) {
            int size = outline.size();
            int best = 0;
            double shortest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < size; i++) {
                Corner before = outline.get((i + size - 1) % size);
                Corner after = outline.get((i + 1) % size);
                long ear = twiceArea(before, outline.get(i), after);
                double cut = Math.hypot(before.x - after.x, before.z - after.z);
                if (ear > 0 && (ear < area || size == 3) && cut < shortest) {
                    best = i;
                    shortest = cut;
                }
            }
            List<Corner> ear =
                    List.of(outline.get((best + size - 1) % size), outline.get(best), outline.get((best + 1) % size));
            ear.forEach(corner -> indices.add(Objects.requireNonNull(numbers.get(corner))));
            area -= twiceArea(ear.get(0), ear.get(1), ear.get(2));
            outline.remove(best);
        }
    }

    private static long twiceArea(Corner a, Corner b, Corner c) {
        return Math.abs((long) (b.x - a.x) * (c.z - a.z) - (long) (b.z - a.z) * (c.x - a.x));
    }
}
