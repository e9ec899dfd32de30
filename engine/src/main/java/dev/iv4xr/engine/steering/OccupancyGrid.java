package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places where an agent without a layout has bumped into something. All other ground is assumed to be free. */
final class OccupancyGrid {
    /** Bounds the time of one search. */
    private static final int MAX_EXPANDED = 300_000;

    /** How many cells a route may stray beyond all that is known. */
    private static final int MARGIN = 3;

    record Square(int x, int z) {
        double distanceTo(Square other) {
            return Math.hypot(x - other.x, z - other.z);
        }
    }

    private record Open(Square square, double cost, double estimate, long order) {}

    final double side;
    private final Vec3 origin;
    private final boolean diagonal;
    private final Set<Square> blocked = new HashSet<>();

    /** @param origin the middle of any square */
    OccupancyGrid(double side, Vec3 origin, boolean diagonal) {
        this.side = side;
        this.origin = origin;
        this.diagonal = diagonal;
    }

    Square squareAt(Vec3 point) {
        return new Square(
                (int) Math.round((point.x() - origin.x()) / side), (int) Math.round((point.z() - origin.z()) / side));
    }

    Vec3 centre(Square square, double height) {
        return new Vec3(origin.x() + square.x * side, height, origin.z() + square.z * side);
    }

    void block(Square square) {
        blocked.add(square);
    }

    boolean isBlocked(Square square) {
        return blocked.contains(square);
    }

    /** The squares that a straight walk passes, without the first. */
    List<Square> along(Vec3 from, Vec3 to) {
        int parts = (int) Math.ceil(3 * from.flatDistanceTo(to) / side);
        Square first = squareAt(from);
        return IntStream.rangeClosed(1, parts)
                .mapToObj(i -> squareAt(from.plus(to.minus(from).times(i / (double) parts))))
                .distinct()
                .filter(square -> !square.equals(first))
                .toList();
    }

    /**
     * The cheapest route by A*, without its first square; null if the agent is walled in or the goal is.
     *
     * @param toward where the goal lies; null to search evenly all around
     * @param penalty the extra cost of entering a square
     */
    @Nullable
    List<Square> route(
            Square start, @Nullable Square toward, Predicate<Square> isGoal, ToDoubleFunction<Square> penalty) {
        Predicate<Square> inBounds = toward == null ? any -> true : boundsAround(start, toward);
        Map<Square, Square> cameFrom = new HashMap<>();
        Map<Square, Double> costs = new HashMap<>(Map.of(start, 0.0));
        PriorityQueue<Open> open =
                new PriorityQueue<>(Comparator.comparingDouble(Open::estimate).thenComparingLong(Open::order));
        open.add(new Open(start, 0, 0, 0));
        for (long order = 0; !open.isEmpty() && costs.size() < MAX_EXPANDED; ) {
            Open best = open.remove();
            if (isGoal.test(best.square)) {
                Deque<Square> route = new ArrayDeque<>();
                for (Square square = best.square;
                        !square.equals(start);
                        square = Objects.requireNonNull(cameFrom.get(square))) {
                    route.addFirst(square);
                }
                return new ArrayList<>(route);
            }
            for (Square next :
                    best.cost > costs.getOrDefault(best.square, 0.0) ? List.<Square>of() : neighbours(best.square)) {
                double cost = best.cost + best.square.distanceTo(next) + penalty.applyAsDouble(next);
                if (inBounds.test(next) && cost < costs.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                    costs.put(next, cost);
                    cameFrom.put(next, best.square);
                    // A slight overestimate keeps the search narrow on open ground.
                    open.add(
                            new Open(next, cost, cost + (toward == null ? 0 : 1.1 * next.distanceTo(toward)), ++order));
                }
            }
        }
        return null;
    }

    private Predicate<Square> boundsAround(Square start, Square goal) {
        List<Square> known =
                Stream.concat(blocked.stream(), Stream.of(start, goal)).toList();
        IntSummaryStatistics xs = known.stream().mapToInt(Square::x).summaryStatistics();
        IntSummaryStatistics zs = known.stream().mapToInt(Square::z).summaryStatistics();
        // There must be room to go around a solid that is known only by its box.
        int margin = MARGIN + (int) Math.min(40, start.distanceTo(goal));
        return square -> square.x >= xs.getMin() - margin
                && square.x <= xs.getMax() + margin
                && square.z >= zs.getMin() - margin
                && square.z <= zs.getMax() + margin;
    }

    private List<Square> neighbours(Square square) {
        List<Square> free = new ArrayList<>(8);
        for (int dx = -1; dx <= 1; dx++) {
            for (int dz = -1; dz <= 1; dz++) {
                Square next = new Square(square.x + dx, square.z + dz);
                boolean straight = (dx == 0) != (dz == 0);
                boolean clearsCorners = diagonal
                        && dx != 0
                        && dz != 0
                        && !isBlocked(new Square(next.x, square.z))
                        && !isBlocked(new Square(square.x, next.z));
                if ((straight || clearsCorners) && !isBlocked(next)) {
                    free.add(next);
                }
            }
        }
        return free;
    }
}
