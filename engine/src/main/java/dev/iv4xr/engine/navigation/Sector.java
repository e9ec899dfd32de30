package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Predicate;

/** One of several equal angles around a start, as seen from above. Explorers that cannot talk to each other each take one. */
public record Sector(int index, int count) {
    public static final Sector WHOLE = new Sector(0, 1);

    /** One of several equal parts of this one. */
    public Sector part(int which, int parts) {
        return new Sector(index * parts + which, count * parts);
    }

    /**
     * The ground to explore before any other, in order. The sector comes first. It is empty if the start is in a corner, so
     * then comes a share of each quadrant.
     */
    public List<Predicate<Vec3>> preferences(Vec3 start) {
        return count == 1
                ? List.of()
                : List.of(
                        point -> slice(start, point, count) == index,
                        point -> slice(start, point, 4 * count) % count == index);
    }

    private static int slice(Vec3 start, Vec3 point, int slices) {
        double turns = Math.atan2(point.z() - start.z(), point.x() - start.x()) / (2 * Math.PI);
        return Math.floorMod((int) Math.floor(turns * slices), slices);
    }
}
