package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The ground seen so far, in areas that are each alike in which forms of fixtures cover them. It tells what could be
 * reached if the fixtures had any of those forms.
 *
 * @param places for each target that was asked about, the nearest place in each area that counts as being there
 * @param frontier some places where unseen ground begins
 */
public record AreaMap(List<Area> areas, Place start, Map<String, List<Place>> places, List<Place> frontier) {

    /** For a game that describes no ground: every target is assumed to be a straight line away. */
    public static AreaMap singleArea(Vec3 start, Map<String, NavigationTarget> targets) {
        Map<String, List<Place>> places = new LinkedHashMap<>();
        targets.forEach((id, target) -> places.put(id, List.of(new Place(0, target.point(), 0))));
        return new AreaMap(
                List.of(new Area(List.of(), List.of(), Set.of())), new Place(0, start, 0), places, List.of());
    }

    public List<Place> places(String target) {
        return places.getOrDefault(target, List.of());
    }

    /**
     * @param exits where one enters each neighbouring area
     * @param oneWay those of the areas that one cannot come straight back from
     */
    public record Area(List<ObstacleShape> covers, List<Place> exits, Set<Integer> oneWay) {}

    /** @param depth the cost of the walk there from the agent, through any fixture */
    public record Place(int area, Vec3 point, double depth) {
        /** A guess at the walk between the two, which is exact from the agent and along its ways. */
        public double distanceTo(Place other) {
            return Math.max(point.distanceTo(other.point), Math.abs(depth - other.depth));
        }
    }
}
