package dev.iv4xr.engine.navigation.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OptimisticRouteTest {
    private static final Grid.Cell START = new Grid.Cell(1, 0, 1);
    private static final Grid.Cell GOAL = new Grid.Cell(7, 0, 1);

    private final CellMap map = new CellMap();
    private final OptimisticRoute route = new OptimisticRoute(new Grid(1, Vec3.ZERO, false, 0, 0, false), map);

    private void see(String... rows) {
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        for (int z = 0; z < rows.length; z++) {
            for (int x = 0; x < rows[z].length(); x++) {
                if (rows[z].charAt(x) != ' ') {
                    kinds.put(new Grid.Cell(x, 0, z), rows[z].charAt(x) == '#' ? Cells.Kind.BLOCKED : Cells.Kind.OPEN);
                }
            }
        }
        map.absorb(new Cells(kinds, false));
    }

    @Test
    void theFrontierMovesAwayFromAPocketOnceItsWallsAreSeen() {
        see("####", "#...", "#.##");
        OptimisticRoute.Frontier ahead = route.frontier(START, GOAL);
        assertThat(map.cell(ahead.node())).isEqualTo(new Grid.Cell(3, 0, 1));
        assertThat(ahead.remaining()).isEqualTo(4);

        see("######", "#... #", "#.####");
        OptimisticRoute.Frontier around = route.frontier(START, GOAL);
        assertThat(map.cell(around.node())).isEqualTo(new Grid.Cell(1, 0, 2));
        assertThat(around.remaining()).isEqualTo(9);
    }

    @Test
    void thereIsNoneInAClosedRoomOrToAGoalBeyondTheLimit() {
        see("###", "#.#", "# #");
        assertThat(route.frontier(START, new Grid.Cell(1_000_000_000, 0, 1))).isNull();
        see("###", "#.#", "###");
        assertThat(route.frontier(START, GOAL)).isNull();
    }
}
