package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.protocol.CubeBlock;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import java.util.ArrayList;
import java.util.List;

/**
 * A block with its bounds in the {@link ReferenceFrame}.
 *
 * @param passable whether the character fits through its cells, as with a lamp or a door
 */
public record LocatedBlock(CubeBlock block, Box box, boolean passable) {
    /** How far a block may reach into a cell without being in it. */
    private static final double OVERLAP = 0.15;

    private static final Grid LATTICE = Grid.of(CubeGrid.LARGE, Vec3.ZERO);

    static Grid.Cell cellAround(Vec3 point) {
        return LATTICE.cellAt(point.plus(0, -CubeGrid.LARGE / 2, 0));
    }

    static Grid.Cell cellOfFeet(Vec3 feet) {
        return LATTICE.cellAt(feet);
    }

    static Vec3 floorOf(Grid.Cell cell) {
        return LATTICE.centre(cell);
    }

    /** Returns the centre of the block's base. */
    public Vec3 position() {
        return new Vec3(box.centre().x(), box.min().y(), box.centre().z());
    }

    Grid.Cell firstCell() {
        return cellAround(box.min().plus(OVERLAP, OVERLAP, OVERLAP));
    }

    List<Grid.Cell> cells() {
        return between(firstCell(), cellAround(box.max().plus(-OVERLAP, -OVERLAP, -OVERLAP)));
    }

    static List<Grid.Cell> between(Grid.Cell low, Grid.Cell high) {
        List<Grid.Cell> cells = new ArrayList<>();
        // This counts from the low corner, since an index at the high corner could overflow.
        for (int x = 0; x <= high.x() - low.x(); x++) {
            for (int y = 0; y <= high.y() - low.y(); y++) {
                for (int z = 0; z <= high.z() - low.z(); z++) {
                    cells.add(low.plus(x, y, z));
                }
            }
        }
        return cells;
    }

    /** Whether a character in the middle of that cell stands on this block. */
    boolean supports(Grid.Cell cell) {
        return !passable && box.distanceTo(floorOf(cell)) <= OVERLAP;
    }
}
