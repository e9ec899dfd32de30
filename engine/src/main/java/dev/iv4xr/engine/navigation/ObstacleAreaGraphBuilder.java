package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.FloodFill;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds an {@link ObstacleAreaGraph} from a terrain's elements. */
final class ObstacleAreaGraphBuilder<E> {

    private final TerrainElements<E> elements;
    private final Terrain terrain;
    private final Map<E, Double> depths;
    private final Map<E, Integer> areaOf = new HashMap<>();
    private final List<ObstacleAreaGraph.Area> areas = new ArrayList<>();
    private final ElementsAtTarget<E> nearby;

    ObstacleAreaGraphBuilder(TerrainElements<E> elements, Terrain terrain) {
        this.elements = elements;
        this.terrain = terrain;
        depths = FloodFill.from(elements.here(), elements, this::leadsOn);
        nearby = new ElementsAtTarget<>(elements, terrain, depths.keySet());
    }

    /** The ground under an obstacle cannot be seen, but it is known to be passable once the obstacle has moved. */
    private boolean leadsOn(E element) {
        return elements.isKnown(element)
                || !covers(element).isEmpty()
                || elements.here().contains(element);
    }

    private List<ObstacleShape> covers(E element) {
        List<ObstacleZone> zones = elements.zones(element);
        return zones.isEmpty()
                ? List.of()
                : zones.stream()
                        .filter(zone -> zone.kind() == ObstacleZone.Kind.MARK)
                        .map(terrain.obstacles::shapeOf)
                        .toList();
    }

    /** Null while the agent is off the ground. */
    @Nullable
    ObstacleAreaGraph draw(Map<String, NavigationTarget> targets) {
        if (depths.isEmpty()) {
            return null;
        }
        List<List<E>> members = new ArrayList<>();
        depths.keySet().stream()
                .filter(element -> !areaOf.containsKey(element))
                .forEachOrdered(first -> members.add(fill(first)));
        for (int area = 0; area < areas.size(); area++) {
            addExits(area, members.get(area));
        }
        Map<List<Object>, ObstacleAreaGraph.Place> frontier = new LinkedHashMap<>();
        for (E element : depths.keySet()) {
            if (elements.isWorthExploring(element) && covers(element).isEmpty()) {
                frontier.putIfAbsent(List.of(place(element).area(), nearby.square(element)), place(element));
            }
        }
        return new ObstacleAreaGraph(
                areas, place(depths.keySet().iterator().next()), places(targets), List.copyOf(frontier.values()));
    }

    private List<E> fill(E first) {
        List<ObstacleShape> covers = covers(first);
        List<E> members = new ArrayList<>(List.of(first));
        areaOf.put(first, areas.size());
        for (int i = 0; i < members.size(); i++) {
            E from = members.get(i);
            for (E next : elements.next(from)) {
                // Unseen ground must not join two seen areas, as an obstacle may stand on it.
                if (!areaOf.containsKey(next)
                        && depths.containsKey(next)
                        && leadsOn(from)
                        && elements.isTwoWay(from, next)
                        && covers(next).equals(covers)) {
                    areaOf.put(next, areas.size());
                    members.add(next);
                }
            }
        }
        areas.add(new ObstacleAreaGraph.Area(covers, new ArrayList<>(), new HashSet<>()));
        return members;
    }

    private void addExits(int area, List<E> members) {
        Set<Integer> joined = new HashSet<>(Set.of(area));
        for (E from : members) {
            for (E next : leadsOn(from) ? elements.next(from) : List.<E>of()) {
                if (joined.add(Objects.requireNonNull(areaOf.get(next)))) {
                    areas.get(area).exits().add(place(next));
                    if (elements.isOneWay(from, next)) {
                        areas.get(area).oneWay().add(place(next).area());
                    }
                }
            }
        }
    }

    private ObstacleAreaGraph.Place place(E element) {
        return new ObstacleAreaGraph.Place(
                Objects.requireNonNull(areaOf.get(element)),
                elements.point(element),
                Objects.requireNonNull(depths.get(element)));
    }

    private Map<String, List<ObstacleAreaGraph.Place>> places(Map<String, NavigationTarget> targets) {
        Map<String, List<ObstacleAreaGraph.Place>> places = new LinkedHashMap<>();
        targets.forEach((id, target) -> {
            Map<Integer, ObstacleAreaGraph.Place> nearest = new TreeMap<>();
            nearby.touching(target, false).stream()
                    .map(this::place)
                    .forEach(place -> nearest.merge(
                            place.area(), place, (one, other) -> one.depth() <= other.depth() ? one : other));
            places.put(id, List.copyOf(nearest.values()));
        });
        return places;
    }
}
