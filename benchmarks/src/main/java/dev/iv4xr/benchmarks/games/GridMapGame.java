package dev.iv4xr.benchmarks.games;

import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map in the format of the Moving AI benchmarks, reported as cells within some distance. */
public final class GridMapGame extends WalkerGame {
    private final List<String> rows;
    private final int sight;
    private final Set<Grid.Cell> reported = new HashSet<>();
    private final List<Grid.Cell> starts = new CopyOnWriteArrayList<>();

    public GridMapGame(Path map, int sight) throws IOException {
        super("cells", 10);
        List<String> lines = Files.readAllLines(map);
        rows = lines.subList(4, 4 + Integer.parseInt(lines.get(1).replaceAll("\\D", "")));
        this.sight = sight;
    }

    /** Returns the seed that starts the agent there. */
    public int addStart(Grid.Cell cell) {
        starts.add(cell);
        return starts.size() - 1;
    }

    private boolean isOpen(int x, int z) {
        return z >= 0
                && z < rows.size()
                && x >= 0
                && x < rows.get(z).length()
                && rows.get(z).charAt(x) == '.';
    }

    public List<Grid.Cell> openCells() {
        return cellsWithin(0, 0, Integer.MAX_VALUE / 2)
                .filter(cell -> isOpen(cell.x(), cell.z()))
                .toList();
    }

    /** The length of the shortest route to each cell, by Dijkstra's algorithm. A diagonal cuts no corner. */
    public Map<Grid.Cell, Double> distancesFrom(Grid.Cell from) {
        Map<Grid.Cell, Double> distances = new HashMap<>();
        Queue<Map.Entry<Grid.Cell, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        open.add(Map.entry(from, 0.0));
        while (!open.isEmpty()) {
            Map.Entry<Grid.Cell, Double> next = open.remove();
            Grid.Cell cell = next.getKey();
            if (distances.putIfAbsent(cell, next.getValue()) == null) {
                cellsWithin(cell.x(), cell.z(), 1)
                        .filter(to -> isOpen(to.x(), to.z()) && isOpen(to.x(), cell.z()) && isOpen(cell.x(), to.z()))
                        .forEach(to -> open.add(
                                Map.entry(to, next.getValue() + Math.hypot(to.x() - cell.x(), to.z() - cell.z()))));
            }
        }
        return distances;
    }

    private Stream<Grid.Cell> cellsWithin(int x, int z, int range) {
        return IntStream.rangeClosed(Math.max(-1, z - range), Math.min(rows.size(), z + range))
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(
                                Math.max(-1, x - range), Math.min(rows.get(0).length(), x + range))
                        .mapToObj(column -> new Grid.Cell(column, 0, row)));
    }

    @Override
    Vec3 reset(long seed) {
        Grid.Cell start = starts.get((int) seed);
        return new Vec3(start.x(), 0, start.z());
    }

    @Override
    String describe() {
        return body(sight) + ",\"cells\":{\"size\":1,\"diagonal\":true}";
    }

    @Override
    String view(boolean isStep) {
        if (!isStep) {
            reported.clear();
        }
        boolean hasAll = reported.size() == (rows.size() + 2) * (rows.get(0).length() + 2);
        Map<Boolean, String> cells = cellsWithin(
                        (int) Math.round(feet.x()), (int) Math.round(feet.z()), hasAll ? 0 : sight)
                .filter(cell -> Math.hypot(cell.x() - feet.x(), cell.z() - feet.z()) <= sight && reported.add(cell))
                .collect(Collectors.partitioningBy(
                        cell -> isOpen(cell.x(), cell.z()),
                        Collectors.mapping(cell -> "[" + cell.x() + ",0," + cell.z() + "]", Collectors.joining(","))));
        return "\"entities\":[],\"cells\":{\"open\":[" + cells.get(true) + "],\"blocked\":[" + cells.get(false) + "]}";
    }
}
