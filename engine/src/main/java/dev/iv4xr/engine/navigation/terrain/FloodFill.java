package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/** Dijkstra's algorithm over a terrain's elements, which gives the cost of walking to each. */
public final class FloodFill<E> {
    private record Reached<E>(E element, double cost, int order) {}

    private final TerrainElements<E> elements;
    private final Predicate<E> goesOn;
    private final BiPredicate<E, E> mayMove;
    private final Map<E, Double> costs = new LinkedHashMap<>();
    private final PriorityQueue<Reached<E>> open = new PriorityQueue<>(
            Comparator.<Reached<E>>comparingDouble(Reached::cost).thenComparingInt(Reached::order));
    private int count;

    /** @param goesOn whether to continue the search from an element */
    public FloodFill(List<E> starts, TerrainElements<E> elements, Predicate<E> goesOn, BiPredicate<E, E> mayMove) {
        this.elements = elements;
        this.goesOn = goesOn;
        this.mayMove = mayMove;
        starts.forEach(start -> open.add(new Reached<>(start, 0, -1)));
    }

    /** The cost of each element if obstacles are ignored. */
    public static <E> Map<E, Double> from(List<E> starts, TerrainElements<E> elements, Predicate<E> goesOn) {
        return new FloodFill<>(starts, elements, goesOn, (from, to) -> true).all();
    }

    /** All reachable elements, the cheapest first. */
    public Map<E, Double> all() {
        first(any -> false);
        return costs;
    }

    public Optional<E> first(Predicate<E> wanted) {
        for (Reached<E> at = open.poll(); at != null; at = open.poll()) {
            if (costs.putIfAbsent(at.element, at.cost) == null) {
                if (wanted.test(at.element)) {
                    return Optional.of(at.element);
                }
                if (goesOn.test(at.element)) {
                    expand(at);
                }
            }
        }
        return Optional.empty();
    }

    private void expand(Reached<E> at) {
        Vec3 point = elements.point(at.element);
        double weight = 1 + ObstacleZone.hazardPenalty(elements.zones(at.element));
        for (E next : elements.next(at.element)) {
            if (!costs.containsKey(next) && mayMove.test(at.element, next)) {
                open.add(new Reached<>(next, at.cost + weight * point.distanceTo(elements.point(next)), count++));
            }
        }
    }
}
