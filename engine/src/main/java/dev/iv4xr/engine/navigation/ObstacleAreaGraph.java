package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ground seen so far, divided into areas by which obstacle shapes cover it. The solver uses it to work out what
 * could be reached if doors and other obstacles took any of their known shapes.
 *
 * @param places for each requested target, the nearest place in each area that counts as being at the target
 * @param frontier a sample of the places where unseen ground begins
 */
public record ObstacleAreaGraph(List<Area> areas, Place start, Map<String, List<Place>> places, List<Place> frontier) {

    /** For a game that describes no ground: every target is assumed to be a straight line away. */
    public static ObstacleAreaGraph singleArea(Vec3 start, Map<String, NavigationTarget> targets) {
        Map<String, List<Place>> places = new LinkedHashMap<>();
        targets.forEach((id, target) -> places.put(id, List.of(new Place(0, target.point(), 0))));
        return new ObstacleAreaGraph(
                List.of(new Area(List.of(), List.of(), Set.of())), new Place(0, start, 0), places, List.of());
    }

    public List<Place> places(String target) {
        return places.getOrDefault(target, List.of());
    }

    /**
     * @param exits the entry point of each neighbouring area
     * @param oneWay the neighbouring areas from which there is no direct way back
     */
    public record Area(List<ObstacleShape> covers, List<Place> exits, Set<Integer> oneWay) {}

    /** @param depth the cost of walking there from the agent, ignoring obstacles */
    public record Place(int area, Vec3 point, double depth) {
        /** Estimates the walking distance. It is exact along the shortest paths from the agent. */
        public double distanceTo(Place other) {
            return Math.max(point.distanceTo(other.point), Math.abs(depth - other.depth));
        }
    }
}
