package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.Terrain;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A spatial index that finds the terrain elements which count as being at a target. */
final class ElementsAtTarget<E> {
    /** The side of a bucket, in body radii. */
    private static final double SIDE = 12;

    private final TerrainElements<E> source;
    private final Terrain terrain;
    private final Grid squares;
    private final Map<Grid.Cell, List<E>> bySquare = new LinkedHashMap<>();

    ElementsAtTarget(TerrainElements<E> source, Terrain terrain, Collection<E> elements) {
        this.source = source;
        this.terrain = terrain;
        squares = Grid.of(SIDE * terrain.body.radius(), Vec3.ZERO);
        elements.forEach(element -> bySquare.computeIfAbsent(square(element), unused -> new ArrayList<>())
                .add(element));
    }

    Grid.Cell square(E element) {
        return squares.cellAt(source.point(element));
    }

    /** @param twoWay whether to leave out places from which the agent cannot walk back */
    List<E> touching(NavigationTarget target, boolean twoWay) {
        TargetArea targetArea = new TargetArea(terrain, target);
        double range = targetArea.range() + source.extent() + squares.size();
        List<E> found = new ArrayList<>();
        bySquare.forEach((square, elements) -> {
            Vec3 middle = squares.centre(square);
            if (Math.abs(middle.x() - target.point().x()) <= range
                    && Math.abs(middle.z() - target.point().z()) <= range) {
                elements.stream()
                        .filter(element -> source.touches(element, targetArea, twoWay))
                        .forEach(found::add);
            }
        });
        return found;
    }
}
