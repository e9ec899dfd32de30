package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A spatial index that finds the terrain elements which count as being at a target. */
final class ElementsAtTarget<E> {
    /** The side of a bucket, in body radii. */
    private static final double SIDE = 12;

    private final TerrainElements<E> source;
    private final Terrain terrain;
    private final Grid squares;
    private final NavigableMap<Double, List<Bucket<E>>> byX = new TreeMap<>();

    /** @param order keeps the answers in the order in which the elements were given */
    private record Bucket<E>(int order, double z, List<E> elements) {}

    ElementsAtTarget(TerrainElements<E> source, Terrain terrain, Collection<E> elements) {
        this.source = source;
        this.terrain = terrain;
        squares = Grid.of(SIDE * terrain.body.radius(), Vec3.ZERO);
        Map<Grid.Cell, List<E>> bySquare = new LinkedHashMap<>();
        elements.forEach(element -> bySquare.computeIfAbsent(square(element), unused -> new ArrayList<>())
                .add(element));
        int order = 0;
        for (Map.Entry<Grid.Cell, List<E>> square : bySquare.entrySet()) {
            Vec3 middle = squares.centre(square.getKey());
            byX.computeIfAbsent(middle.x(), unused -> new ArrayList<>())
                    .add(new Bucket<>(order++, middle.z(), square.getValue()));
        }
    }

    Grid.Cell square(E element) {
        return squares.cellAt(source.point(element));
    }

    /** @param twoWay whether to leave out places from which the agent cannot walk back */
    List<E> touching(NavigationTarget target, boolean twoWay) {
        TargetArea targetArea = new TargetArea(terrain, target);
        double range = targetArea.range() + source.extent() + squares.size();
        Vec3 point = target.point();
        return byX.subMap(point.x() - range, true, point.x() + range, true).values().stream()
                .flatMap(List::stream)
                .filter(bucket -> Math.abs(bucket.z - point.z()) <= range)
                .sorted(Comparator.comparingInt(Bucket::order))
                .flatMap(bucket -> bucket.elements.stream())
                .filter(element -> source.touches(element, targetArea, twoWay))
                .toList();
    }
}
