package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;

/**
 * A ship or a station. If any part of it is in range, the plugin reports all its blocks.
 *
 * @param pose at the middle of its cell (0, 0, 0)
 * @param cellSize {@link #LARGE} or {@link #SMALL}
 */
public record CubeGrid(
        String key,
        String name,
        SpacePose pose,
        Vec3 velocity,
        double cellSize,
        List<CubeBlock> blocks,
        Map<String, Object> properties) {
    public static final double LARGE = 2.5;
    public static final double SMALL = 0.5;
}
