package dev.iv4xr.spaceengineers.sight;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.spaceengineers.wire.Structure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells an agent of the cells that come into range, and of known ones that change. */
final class Chart {
    private final Ground ground;
    private final Outlook outlook;
    private final Map<Grid.Cell, Cells.Kind> told = new LinkedHashMap<>();
    private Grid.@Nullable Cell toldFrom;

    Chart(Ground ground, Outlook outlook) {
        this.ground = ground;
        this.outlook = outlook;
    }

    /** For an agent that knows nothing yet. */
    void forget() {
        told.clear();
        toldFrom = null;
    }

    Cells news(List<Placed> blocks, Vec3 feet, boolean jetpack) {
        Map<Grid.Cell, Cells.Kind> news = new LinkedHashMap<>();
        Grid.Cell here = Placed.cellOfFeet(feet);
        boolean changed = ground.update(blocks, feet);
        Grid.Cell left = toldFrom;
        toldFrom = here;
        if (changed) {
            List.copyOf(told.keySet()).forEach(cell -> tell(cell, news));
        }
        if (changed || !here.equals(left)) {
            if (left != null) {
                tell(left, news);
            }
            int span = (int) (outlook.cellRange() / Structure.LARGE);
            Placed.between(here.plus(-span, -span, -span), here.plus(span, span, span)).stream()
                    .filter(cell -> Placed.floorOf(cell).distanceTo(Placed.floorOf(here)) <= outlook.cellRange())
                    .forEach(cell -> tell(cell, news));
        }
        return new Cells(news, jetpack && !outlook.byGraph());
    }

    private void tell(Grid.Cell cell, Map<Grid.Cell, Cells.Kind> news) {
        Cells.Kind kind = ground.kind(cell);
        // In a seat, or beside a block that does not fill its cell. Routes would otherwise begin on top of that.
        if ((kind == Cells.Kind.BLOCKED || (kind == null && !outlook.byGraph())) && cell.equals(toldFrom)) {
            kind = Cells.Kind.OPEN;
        }
        if (kind != null && told.put(cell, kind) != kind) {
            news.put(cell, kind);
        }
    }
}
