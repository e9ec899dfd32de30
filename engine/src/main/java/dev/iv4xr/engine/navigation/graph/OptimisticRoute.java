package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The shortest route over one level of cells under the freespace assumption: whatever has not been seen is open. It tells
 * which frontier is the most promising, as it goes around the walls that are known.
 */
final class OptimisticRoute {
    /** A larger area is not searched. */
    private static final long MAX_CELLS = 1 << 20;

    private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

    /**
     * The last known cell of the route.
     *
     * @param remaining the length of the route from there, in the game's units
     */
    record Frontier(int node, double remaining) {}

    private final Grid grid;
    private final CellMap map;
    private final OpenSet openSet = new OpenSet();
    private Grid.@Nullable Cell goal;
    /** Empty if there is none, which more knowledge will not change. */
    private List<Grid.Cell> cells = List.of();

    OptimisticRoute(Grid grid, CellMap map) {
        this.grid = grid;
        this.map = map;
    }

    /** Null if no unseen cell lies on the route, or there is none. A route is kept until it is seen to be blocked. */
    @Nullable
    Frontier frontier(Grid.Cell from, Grid.Cell to) {
        if (!to.equals(goal) || !isOpen()) {
            goal = to;
            cells = search(from, to);
        }
        for (int i = 1; i < cells.size(); i++) {
            if (map.kind(cells.get(i)) == null) {
                double remaining = IntStream.range(i, cells.size())
                        .mapToDouble(next -> grid.centre(cells.get(next - 1)).distanceTo(grid.centre(cells.get(next))))
                        .sum();
                return new Frontier(map.number(cells.get(i - 1)), remaining);
            }
        }
        return null;
    }

    private boolean isOpen() {
        for (int i = 1; i < cells.size(); i++) {
            Grid.Cell from = cells.get(i - 1);
            if (!allows(from, cells.get(i).x() - from.x(), cells.get(i).z() - from.z(), this::mayBeOpen)) {
                return false;
            }
        }
        return true;
    }

    /** The goal may be a thing in a wall. */
    private boolean mayBeOpen(Grid.Cell cell) {
        Cells.Kind kind = map.kind(cell);
        return kind == null || kind == Cells.Kind.OPEN || cell.equals(goal);
    }

    private static boolean allows(Grid.Cell from, int dx, int dz, Predicate<Grid.Cell> open) {
        return open.test(from.plus(dx, 0, dz))
                && (dx == 0 || dz == 0 || (open.test(from.plus(dx, 0, 0)) && open.test(from.plus(0, 0, dz))));
    }

    /** The cells that are known and the goal, with a margin of one to go around them. */
    private record Area(int x, int y, int z, int columns, int rows) {
        boolean contains(Grid.Cell cell) {
            return cell.x() >= x && cell.x() - x < columns && cell.z() >= z && cell.z() - z < rows;
        }

        int number(Grid.Cell cell) {
            return (cell.z() - z) * columns + cell.x() - x;
        }

        Grid.Cell cell(int number) {
            return new Grid.Cell(x + number % columns, y, z + number / columns);
        }
    }

    private List<Grid.Cell> search(Grid.Cell from, Grid.Cell to) {
        IntSummaryStatistics xs = IntStream.concat(
                        IntStream.range(0, map.size()).map(map::x), IntStream.of(from.x(), to.x()))
                .summaryStatistics();
        IntSummaryStatistics zs = IntStream.concat(
                        IntStream.range(0, map.size()).map(map::z), IntStream.of(from.z(), to.z()))
                .summaryStatistics();
        long columns = xs.getMax() + 3L - xs.getMin();
        long rows = zs.getMax() + 3L - zs.getMin();
        return columns > MAX_CELLS || rows > MAX_CELLS || columns * rows > MAX_CELLS
                ? List.of()
                : search(new Area(xs.getMin() - 1, from.y(), zs.getMin() - 1, (int) columns, (int) rows), from, to);
    }

    private List<Grid.Cell> search(Area area, Grid.Cell from, Grid.Cell to) {
        BitSet closed = new BitSet();
        map.numbers(kind -> kind != Cells.Kind.OPEN)
                .filter(node -> map.y(node) == area.y)
                .forEach(node -> closed.set(area.number(map.cell(node))));
        closed.clear(area.number(to));
        Predicate<Grid.Cell> open = cell -> area.contains(cell) && !closed.get(area.number(cell));
        openSet.begin(area.columns * area.rows);
        openSet.add(area.number(from), -1, 0, 0);
        int number = openSet.next(Double.POSITIVE_INFINITY);
        for (; number >= 0 && number != area.number(to); number = openSet.next(Double.POSITIVE_INFINITY)) {
            Grid.Cell cell = area.cell(number);
            for (int i = 0; i < (grid.diagonal() ? STEPS.length : STEPS.length / 2); i++) {
                Grid.Cell next = cell.plus(STEPS[i][0], 0, STEPS[i][1]);
                double cost = openSet.cost(number) + leastSteps(cell, next);
                if (allows(cell, STEPS[i][0], STEPS[i][1], open) && openSet.improves(area.number(next), cost)) {
                    openSet.add(area.number(next), number, cost, leastSteps(next, to));
                }
            }
        }
        List<Grid.Cell> route = new ArrayList<>();
        for (; number >= 0; number = openSet.parent(number)) {
            route.add(area.cell(number));
        }
        Collections.reverse(route);
        return route;
    }

    private double leastSteps(Grid.Cell from, Grid.Cell to) {
        int dx = Math.abs(from.x() - to.x());
        int dz = Math.abs(from.z() - to.z());
        return dx + dz - (grid.diagonal() ? (2 - Math.sqrt(2)) * Math.min(dx, dz) : 0);
    }
}
