package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.world.Vec3;
import java.awt.geom.Line2D;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Where the agents of one test have walked on level ground, which tells two holes from one. It is thread-safe. */
public final class FirmGround {
    private static final int MAX_STRIDES = 50_000;

    private record Stride(String scene, Vec3 from, Vec3 to) {}

    private final Set<Stride> strides = ConcurrentHashMap.newKeySet();

    public void add(String scene, Vec3 from, Vec3 to) {
        if (strides.size() < MAX_STRIDES) {
            strides.add(new Stride(scene, from.rounded(), to.rounded()));
        }
    }

    /**
     * Whether two falls were through different holes: they began on different storeys, or an agent has walked between them.
     *
     * @param height how far apart two points of one floor may be in height
     */
    public boolean separates(String scene, Vec3 one, Vec3 other, double height) {
        return Math.abs(one.y() - other.y()) > height
                || strides.stream()
                        .filter(stride -> stride.scene.equals(scene) && Math.abs(stride.to.y() - one.y()) <= height)
                        .anyMatch(stride -> one.flatDistanceTo(other) > 0
                                && Line2D.linesIntersect(
                                        one.x(),
                                        one.z(),
                                        other.x(),
                                        other.z(),
                                        stride.from.x(),
                                        stride.from.z(),
                                        stride.to.x(),
                                        stride.to.z()));
    }
}
