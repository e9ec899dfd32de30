package dev.iv4xr.spaceengineers.perception;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.protocol.CubeGrid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports the cells that come into range, and known cells that change. */
final class CellReporter {
    private final CellSource source;
    private final PerceptionSettings settings;
    private final Map<Grid.Cell, Cells.Kind> reported = new LinkedHashMap<>();
    private Grid.@Nullable Cell reportedFrom;

    CellReporter(CellSource source, PerceptionSettings settings) {
        this.source = source;
        this.settings = settings;
    }

    /** Makes the next report list every cell in range. */
    void forget() {
        reported.clear();
        reportedFrom = null;
    }

    Cells changes(List<LocatedBlock> blocks, Vec3 feet, boolean jetpack) {
        Map<Grid.Cell, Cells.Kind> changes = new LinkedHashMap<>();
        Grid.Cell here = LocatedBlock.cellOfFeet(feet);
        boolean changed = source.update(blocks, feet);
        Grid.Cell left = reportedFrom;
        reportedFrom = here;
        if (changed) {
            List.copyOf(reported.keySet()).forEach(cell -> report(cell, changes));
        }
        if (changed || !here.equals(left)) {
            if (left != null) {
                report(left, changes);
            }
            int span = (int) (settings.cellRange() / CubeGrid.LARGE);
            LocatedBlock.between(here.plus(-span, -span, -span), here.plus(span, span, span)).stream()
                    .filter(cell ->
                            LocatedBlock.floorOf(cell).distanceTo(LocatedBlock.floorOf(here)) <= settings.cellRange())
                    .forEach(cell -> report(cell, changes));
        }
        return new Cells(changes, jetpack && !settings.byGraph());
    }

    private void report(Grid.Cell cell, Map<Grid.Cell, Cells.Kind> changes) {
        Cells.Kind kind = source.kind(cell);
        // The character's own cell is open, even in a seat or beside a small block. Routes would otherwise begin on top
        // of that block.
        if ((kind == Cells.Kind.BLOCKED || (kind == null && !settings.byGraph())) && cell.equals(reportedFrom)) {
            kind = Cells.Kind.OPEN;
        }
        if (kind != null && reported.put(cell, kind) != kind) {
            changes.put(cell, kind);
        }
    }
}
