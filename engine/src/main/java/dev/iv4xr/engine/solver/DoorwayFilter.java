package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Removes the places in doorways from an area map. A doorway is one area with an exit on each side, so a plan could
 * otherwise shut a door from its threshold and then walk on through it.
 */
final class DoorwayFilter {
    private DoorwayFilter() {}

    /** @param present whether an obstacle has that shape now */
    static ObstacleAreaGraph apply(
            ObstacleAreaGraph areaMap, Vec3 feet, Predicate<String> isUsable, Predicate<ObstacleShape> present) {
        Map<String, List<ObstacleAreaGraph.Place>> places = new LinkedHashMap<>(areaMap.places());
        Set<ObstacleShape> shapes =
                areaMap.areas().stream().flatMap(area -> area.covers().stream()).collect(Collectors.toSet());
        places.replaceAll((id, all) -> all.size() > 1 && isUsable.test(id) ? clearest(all, areaMap, shapes) : all);
        ObstacleAreaGraph.Place start = areaMap.start();
        if (under(start, areaMap, shapes).stream().anyMatch(present)) {
            start = areaMap.areas().get(start.area()).exits().stream()
                    .filter(exit -> under(exit, areaMap, shapes).stream().noneMatch(present))
                    .min(Comparator.comparingDouble(exit -> exit.point().distanceTo(feet)))
                    .orElse(start);
        }
        return new ObstacleAreaGraph(areaMap.areas(), start, places, areaMap.frontier());
    }

    private static List<ObstacleAreaGraph.Place> clearest(
            List<ObstacleAreaGraph.Place> places, ObstacleAreaGraph areaMap, Set<ObstacleShape> shapes) {
        Map<ObstacleAreaGraph.Place, Set<ObstacleShape>> under = new HashMap<>();
        places.forEach(place -> under.put(place, under(place, areaMap, shapes)));
        return places.stream()
                .filter(place -> {
                    Set<ObstacleShape> own = under.getOrDefault(place, Set.of());
                    return under.values().stream()
                            .noneMatch(other -> other.size() < own.size() && own.containsAll(other));
                })
                .toList();
    }

    /** On a graph or a grid, a shape covers only the edges that lead to a node, so test the node itself too. */
    private static Set<ObstacleShape> under(
            ObstacleAreaGraph.Place place, ObstacleAreaGraph areaMap, Set<ObstacleShape> shapes) {
        return shapes.stream()
                .filter(shape -> covers(place, areaMap).contains(shape) || isWithin(place.point(), shape.bounds()))
                .collect(Collectors.toSet());
    }

    private static boolean isWithin(Vec3 feet, Box bounds) {
        return bounds.contains(feet.plus(0, bounds.size().y() / 2, 0));
    }

    private static List<ObstacleShape> covers(ObstacleAreaGraph.Place place, ObstacleAreaGraph areaMap) {
        return areaMap.areas().get(place.area()).covers();
    }
}
