package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which cells the character can enter. */
sealed interface CellSource permits BlockCellSource, GraphCellSource {
    /** Takes all known blocks, including those out of range, and returns whether any cell may have changed. */
    boolean update(List<LocatedBlock> blocks, Vec3 feet);

    /** Returns null if the cell is still unknown. */
    Cells.@Nullable Kind kind(Grid.Cell cell);
}
