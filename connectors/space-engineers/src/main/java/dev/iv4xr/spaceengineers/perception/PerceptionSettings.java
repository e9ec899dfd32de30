package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import java.util.Set;

/**
 * The options that decide how the plugin's observations become entities and cells.
 *
 * @param radius how far the plugin sees
 * @param byGraph whether the game's navigation graph says where to walk, rather than the blocks
 * @param airspace how far from all blocks a route may lead
 * @param passable the types and categories of block that the character fits through
 */
public record PerceptionSettings(double radius, boolean byGraph, double airspace, Set<String> passable) {
    /** The number of cells to report grows with the cube of the range, so it is capped. */
    private static final double MAX_CELL_RANGE = 25;

    public double cellRange() {
        return Math.min(radius, MAX_CELL_RANGE);
    }

    boolean isPassable(CubeBlock block) {
        return block.isDoor() || passable.contains(block.type()) || passable.contains(block.category());
    }
}
