package dev.iv4xr.labsim.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;

/** Merges the strips of one plane into a few large rectangles, so that the mesh needs few vertices. */
final class RectangleMerger {

    private RectangleMerger() {}

    /** The result covers the strips, minus the holes. */
    static List<WalkableRectangle> merge(List<WalkableRectangle> strips, List<WalkableRectangle> holes) {
        int[] xs = cuts(strips, holes, WalkableRectangle::minX, WalkableRectangle::maxX);
        int[] zs = cuts(strips, holes, WalkableRectangle::minZ, WalkableRectangle::maxZ);
        BitSet[] rows = new BitSet[zs.length];
        Arrays.setAll(rows, row -> new BitSet(xs.length));
        strips.forEach(strip -> paint(rows, xs, zs, strip, true));
        holes.forEach(hole -> paint(rows, xs, zs, hole, false));
        List<WalkableRectangle> merged = new ArrayList<>();
        for (int top = 0; top < rows.length; top++) {
            for (int left = rows[top].nextSetBit(0); left >= 0; left = rows[top].nextSetBit(left)) {
                int right = rows[top].nextClearBit(left);
                int bottom = top;
                while (isRun(rows[bottom], left, right)) {
                    rows[bottom++].clear(left, right);
                }
                merged.add(new WalkableRectangle(strips.get(0).plane(), xs[left], zs[top], xs[right], zs[bottom]));
            }
        }
        return merged;
    }

    private static int[] cuts(
            List<WalkableRectangle> strips,
            List<WalkableRectangle> holes,
            ToIntFunction<WalkableRectangle> low,
            ToIntFunction<WalkableRectangle> high) {
        Set<Integer> cuts = new TreeSet<>();
        for (List<WalkableRectangle> rectangles : List.of(strips, holes)) {
            for (WalkableRectangle rectangle : rectangles) {
                cuts.add(low.applyAsInt(rectangle));
                cuts.add(high.applyAsInt(rectangle));
            }
        }
        return cuts.stream().mapToInt(Integer::intValue).toArray();
    }

    private static void paint(BitSet[] rows, int[] xs, int[] zs, WalkableRectangle rectangle, boolean walkable) {
        for (int row = Arrays.binarySearch(zs, rectangle.minZ()); zs[row] < rectangle.maxZ(); row++) {
            rows[row].set(
                    Arrays.binarySearch(xs, rectangle.minX()), Arrays.binarySearch(xs, rectangle.maxX()), walkable);
        }
    }

    private static boolean isRun(BitSet row, int left, int right) {
        return row.nextClearBit(left) == right && (left == 0 || !row.get(left - 1));
    }
}
