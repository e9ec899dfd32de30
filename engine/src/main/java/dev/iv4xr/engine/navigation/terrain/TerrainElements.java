package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Set;

/** A terrain as a graph of small uniform elements, so that one algorithm serves meshes, graphs and grids. */
public interface TerrainElements<E> {
    /** The elements that the agent is on; none if it is off the ground. */
    List<E> here();

    Vec3 point(E element);

    List<E> next(E element);

    /** Whether one can also walk back. */
    boolean isTwoWay(E from, E to);

    /** Whether no move leads straight back, as after a drop. */
    default boolean isOneWay(E from, E to) {
        return false;
    }

    /** False for an element that is an edge between two places. */
    default boolean isStandingPlace(E element) {
        return true;
    }

    /** How far an element reaches from its point, beyond the few steps that a {@link TargetArea} already allows. */
    default double extent() {
        return 0;
    }

    List<ObstacleZone> zones(E element);

    /** Whether going there may show something new. */
    boolean isWorthExploring(E element);

    /** The elements of a connected set next to which there may be ground that is not in the set. */
    List<E> atUnseenEdge(Set<E> joined);

    /** Whether it is certain that no unseen obstacle stands on the element. */
    boolean isKnown(E element);

    /** @param twoWay whether to leave out places from which the agent cannot walk back */
    boolean touches(E element, TargetArea targetArea, boolean twoWay);
}
