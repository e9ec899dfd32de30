package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way to tell where the character can go. */
sealed interface CellSource permits BlockCellSource, GraphCellSource {
    /**
     * Takes in the blocks, and says whether any cell may have changed.
     *
     * @param blocks all that are known, those out of range too
     */
    boolean update(List<LocatedBlock> blocks, Vec3 feet);

    /** Null if there is no telling yet. */
    Cells.@Nullable Kind kind(Grid.Cell cell);
}
