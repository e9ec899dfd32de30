package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ground that an agent believes it can walk to and back from, as {@link GroundSquares squares}.
 *
 * @param places each square with a point to stand on, the nearest first
 * @param hidden the squares that the agent has not seen
 * @param harmful the squares that a hazard covers
 * @param reachable the requested targets that can be reached, each with the cost of the walk
 * @param exits one point beyond each one-way move
 */
public record ReachableRegion(
        Map<Grid.Cell, StandingPlace> places,
        Set<Grid.Cell> hidden,
        Set<Grid.Cell> harmful,
        Map<String, Double> reachable,
        List<Vec3> exits) {
    /** For an agent that can go nowhere. */
    public static final ReachableRegion NONE = new ReachableRegion(Map.of(), Set.of(), Set.of(), Map.of(), List.of());

    /** @param depth the cost of the walk there */
    public record StandingPlace(Vec3 point, double depth) {}
}
