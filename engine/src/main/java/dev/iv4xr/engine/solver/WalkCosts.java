package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The cheapest walks from one place to every area of an area map, for one assumed state of the obstacles. */
final class WalkCosts {
    static final double ONE_WAY = 1e4;

    private record Arrival(
            ObstacleAreaGraph.Place place,
            double cost,
            @Nullable Arrival before) implements Comparable<Arrival> {
        @Override
        public int compareTo(Arrival other) {
            return Double.compare(cost, other.cost);
        }
    }

    private final ObstacleAreaGraph areaMap;
    private final @Nullable Arrival[] arrivals;
    /** For each area, the cost of the best way found so far. */
    private final double[] least;

    /** @param penalty the cost of walking through a shape; infinite if that cannot be done */
    WalkCosts(ObstacleAreaGraph areaMap, ObstacleAreaGraph.Place from, ToDoubleFunction<ObstacleShape> penalty) {
        this.areaMap = areaMap;
        arrivals = new Arrival[areaMap.areas().size()];
        least = new double[arrivals.length];
        Arrays.fill(least, EffectPredictor.NEVER);
        PriorityQueue<Arrival> open = new PriorityQueue<>();
        for (Arrival at = new Arrival(from, 0, null); at != null; at = open.poll()) {
            if (arrivals[at.place.area()] == null) {
                arrivals[at.place.area()] = at;
                expand(at, penalty, open);
            }
        }
    }

    private void expand(Arrival at, ToDoubleFunction<ObstacleShape> penalty, Queue<Arrival> open) {
        ObstacleAreaGraph.Area area = areaMap.areas().get(at.place.area());
        for (ObstacleAreaGraph.Place exit : area.exits()) {
            if (arrivals[exit.area()] != null) {
                continue;
            }
            double cost = at.cost + at.place.distanceTo(exit);
            // One-way moves may be irreversible, so they are a last resort.
            cost += area.oneWay().contains(exit.area()) ? ONE_WAY : 0;
            List<ObstacleShape> covers = areaMap.areas().get(exit.area()).covers();
            for (int i = 0; i < covers.size() && cost < least[exit.area()]; i++) {
                // A shape's penalty is paid once, but an agent that is trapped inside an obstacle can only leave it.
                double due = penalty.applyAsDouble(covers.get(i));
                cost += due > 0 && Double.isFinite(due) && area.covers().contains(covers.get(i)) ? 0 : due;
            }
            if (cost < least[exit.area()]) {
                least[exit.area()] = cost;
                open.add(new Arrival(exit, cost, at));
            }
        }
    }

    double costTo(ObstacleAreaGraph.Place place) {
        Arrival arrival = arrivals[place.area()];
        return arrival == null ? EffectPredictor.NEVER : arrival.cost + arrival.place.distanceTo(place);
    }

    /** The place that is cheapest to reach, if any is reachable. */
    Optional<ObstacleAreaGraph.Place> nearest(List<ObstacleAreaGraph.Place> places) {
        return places.stream()
                .filter(place -> arrivals[place.area()] != null)
                .min(Comparator.comparingDouble(this::costTo));
    }

    /** The obstacle shapes that must be out of the way for the walk there. */
    Set<ObstacleShape> through(ObstacleAreaGraph.Place place) {
        Set<ObstacleShape> shapes = new LinkedHashSet<>();
        for (Arrival at = arrivals[place.area()]; at != null; at = at.before) {
            shapes.addAll(areaMap.areas().get(at.place.area()).covers());
        }
        return shapes;
    }

    /** The obstacles that stand between the reachable and the unreachable areas. */
    Set<String> blockers(ToDoubleFunction<ObstacleShape> penalty) {
        WalkCosts forced =
                new WalkCosts(areaMap, areaMap.start(), shape -> Math.min(penalty.applyAsDouble(shape), 1e6));
        Set<String> blockers = new TreeSet<>();
        for (int area = 0; area < arrivals.length; area++) {
            Arrival beyond = forced.arrivals[area];
            if (arrivals[area] == null
                    && beyond != null
                    && beyond.cost < 2e6
                    && areaMap.areas().get(area).covers().isEmpty()) {
                forced.through(beyond.place).stream()
                        .filter(shape -> Double.isInfinite(penalty.applyAsDouble(shape)))
                        .forEach(shape -> blockers.add(shape.entity()));
            }
        }
        return blockers;
    }
}
