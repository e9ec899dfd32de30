package dev.iv4xr.reports.heatmap;

import dev.iv4xr.engine.world.Vec3;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Visits and trace values by cell. Its size follows the area visited, not the length of the run. */
public final class Heatmap {

    /** A cube of side 1, centred on whole numbers. */
    public record Cell(long x, long y, long z) {
        static Cell at(Vec3 position) {
            return new Cell(Math.round(position.x()), Math.round(position.y()), Math.round(position.z()));
        }
    }

    /** What was sampled in one cell. */
    public static final class Tally {
        private final long[] counts;
        private final double[] sums;
        private final double[] maxima;
        private long visits;

        private Tally(int columns) {
            counts = new long[columns];
            sums = new double[columns];
            maxima = new double[columns];
        }

        private void add(int column, long count, double mean, double max) {
            maxima[column] = counts[column] == 0 ? max : Math.max(maxima[column], max);
            counts[column] += count;
            sums[column] += mean * (double) count;
        }

        private Tally plus(Tally other) {
            Tally sum = new Tally(counts.length);
            for (Tally part : List.of(this, other)) {
                sum.visits += part.visits;
                for (int column = 0; column < counts.length; column++) {
                    if (part.counts[column] > 0) {
                        sum.add(
                                column,
                                part.counts[column],
                                part.sums[column] / part.counts[column],
                                part.maxima[column]);
                    }
                }
            }
            return sum;
        }

        long visits() {
            return visits;
        }

        @Nullable
        Double mean(int column) {
            return counts[column] == 0 ? null : sums[column] / counts[column];
        }

        @Nullable
        Double max(int column) {
            return counts[column] == 0 ? null : maxima[column];
        }
    }

    /** An agent that falls or flies on without end visits a new cell in every cycle. */
    private static final int MAX_CELLS = 250_000;

    private final Map<Cell, Tally> cells = new HashMap<>();
    private final BitSet numeric = new BitSet();
    private final NavigableSet<Long> floors = new TreeSet<>();
    private final int columns;
    private final Map<String, Vec3> starts = new LinkedHashMap<>();
    private final Map<String, Vec3> ends = new LinkedHashMap<>();

    public Heatmap(int columns) {
        this.columns = columns;
    }

    /** Notes that the next sample of each agent does not continue from its last. */
    public void breakPaths() {
        ends.clear();
    }

    public void add(String agent, Vec3 position, List<@Nullable Object> values) {
        Cell cell = Cell.at(position);
        if (isFull(cell)) {
            return;
        }
        Tally tally = cells.computeIfAbsent(cell, unused -> new Tally(columns));
        tally.visits++;
        for (int column = 0; column < columns; column++) {
            if (values.get(column) instanceof Number number) {
                numeric.set(column);
                tally.add(column, 1, number.doubleValue(), number.doubleValue());
            }
        }
        Vec3 end = ends.put(agent, position);
        if (end == null || (Math.abs(end.y() - position.y()) < 0.01 && end.flatDistanceTo(position) > 0.01)) {
            floors.add(cell.y);
        }
        starts.putIfAbsent(agent, position);
    }

    private boolean isFull(Cell cell) {
        return cells.size() >= MAX_CELLS && !cells.containsKey(cell);
    }

    /** Adds the visits of a cell of another heatmap. */
    void add(Cell cell, long visits) {
        cells.computeIfAbsent(cell, unused -> new Tally(columns)).visits += visits;
    }

    /** Adds a column's statistics over some visits to a cell of another heatmap. */
    void add(Cell cell, int column, long visits, double mean, double max) {
        numeric.set(column);
        cells.computeIfAbsent(cell, unused -> new Tally(columns)).add(column, visits, mean, max);
    }

    public boolean isNumeric(int column) {
        return numeric.get(column);
    }

    /** By floor, then row, then column. */
    public Map<Cell, Tally> cells() {
        Map<Cell, Tally> sorted = new TreeMap<>(
                Comparator.comparingLong(Cell::y).thenComparingLong(Cell::z).thenComparingLong(Cell::x));
        sorted.putAll(cells);
        return sorted;
    }

    /** In no order. */
    public Set<Cell> visited() {
        return Collections.unmodifiableSet(cells.keySet());
    }

    /** The floors that a picture has a panel for. */
    NavigableSet<Long> drawnFloors() {
        return floors.isEmpty()
                ? new TreeSet<>(Set.of(0L))
                : floors.stream().limit(PanelPicture.MAX_PANELS).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The cells as seen from above. Those that lie over each other on one floor, as on a ramp, are added up. */
    Map<Cell, Tally> squares() {
        NavigableSet<Long> drawn = drawnFloors();
        Map<Cell, Tally> squares = new LinkedHashMap<>();
        cells().forEach((cell, tally) -> squares.merge(
                new Cell(cell.x, Objects.requireNonNullElse(drawn.floor(cell.y), drawn.first()), cell.z),
                tally,
                Tally::plus));
        return squares;
    }

    /** The heights at which the agent started or walked on the level, as opposed to climbing or falling past. */
    public NavigableSet<Long> floors() {
        return floors;
    }

    Collection<Vec3> starts() {
        return starts.values();
    }

    Collection<Vec3> ends() {
        return ends.values();
    }
}
