package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ground that an agent can walk to and back from, by what it believes now. Its places are {@link GroundSquares squares}.
 *
 * @param places each with a point to stand on, the nearest first
 * @param hidden those of the places that the agent has not seen
 * @param harmful those of the places that a hazard covers
 * @param reachable the targets that were asked about and can be got to, each with the cost of the walk
 * @param exits one point beyond each move that cannot be taken back
 */
public record ReachableRegion(
        Map<Grid.Cell, StandingPlace> places,
        Set<Grid.Cell> hidden,
        Set<Grid.Cell> harmful,
        Map<String, Double> reachable,
        List<Vec3> exits) {
    /** @param depth the cost of the walk there */
    public record StandingPlace(Vec3 point, double depth) {}
}
