package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cells that an agent has seen so far, numbered in that order. */
final class CellMap {
    private final Map<Grid.Cell, Integer> numbers = new HashMap<>();
    private final List<Cells.Kind> kinds = new ArrayList<>();

    /** The x, y and z of each cell, packed together because a search reads them for every node that it visits. */
    private int[] indices = new int[3 * 64];

    private boolean flying;

    /** Returns the cells that were new or had changed. */
    List<Grid.Cell> absorb(Cells seen) {
        List<Grid.Cell> changed = new ArrayList<>(0);
        flying = seen.flying();
        seen.kinds().forEach((cell, kind) -> {
            Integer number = numbers.putIfAbsent(cell, kinds.size());
            if (number == null) {
                append(cell, kind);
            }
            if (number == null || kinds.set(number, kind) != kind) {
                changed.add(cell);
            }
        });
        return changed;
    }

    private void append(Grid.Cell cell, Cells.Kind kind) {
        int at = 3 * kinds.size();
        indices = at < indices.length ? indices : Arrays.copyOf(indices, 2 * at);
        indices[at] = cell.x();
        indices[at + 1] = cell.y();
        indices[at + 2] = cell.z();
        kinds.add(kind);
    }

    boolean isFlying() {
        return flying;
    }

    int size() {
        return kinds.size();
    }

    int x(int number) {
        return indices[3 * number];
    }

    int y(int number) {
        return indices[3 * number + 1];
    }

    int z(int number) {
        return indices[3 * number + 2];
    }

    Grid.Cell cell(int number) {
        return new Grid.Cell(x(number), y(number), z(number));
    }

    /** -1 if it has not been seen. */
    int number(Grid.Cell cell) {
        return numbers.getOrDefault(cell, -1);
    }

    /** Null if it has not been seen. */
    Cells.@Nullable Kind kind(Grid.Cell cell) {
        int number = number(cell);
        return number < 0 ? null : kinds.get(number);
    }

    /** The cell's number if the agent is known to be able to stay there, and otherwise -1. */
    int free(Grid.Cell cell) {
        int number = number(cell);
        return number >= 0 && isFree(number) ? number : -1;
    }

    private boolean isFree(int number) {
        return kinds.get(number) == Cells.Kind.OPEN || (flying && kinds.get(number) == Cells.Kind.AIR);
    }

    IntStream numbers(Predicate<Cells.Kind> which) {
        return IntStream.range(0, size()).filter(number -> which.test(kinds.get(number)));
    }
}
