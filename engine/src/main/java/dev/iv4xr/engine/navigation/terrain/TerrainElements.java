package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Set;

/** A terrain as small elements that are each alike all over. */
public interface TerrainElements<E> {
    /** Where the agent is; none if it is off the ground. */
    List<E> here();

    Vec3 point(E element);

    List<E> next(E element);

    /** Whether one can also walk back. */
    boolean isTwoWay(E from, E to);

    /** Whether no move leads straight back, as after a drop. */
    default boolean isOneWay(E from, E to) {
        return false;
    }

    /** False for the way between two places. */
    default boolean isStandingPlace(E element) {
        return true;
    }

    /** How far from its point an element may lead toward a target, beyond the few strides that a vicinity allows for. */
    default double extent() {
        return 0;
    }

    List<ObstacleZone> zones(E element);

    /** Whether going there may show something new. */
    boolean hidesSomething(E element);

    /** Those of some joined elements beside which ground may begin that is not among them. */
    List<E> atUnseenEdge(Set<E> joined);

    /** Whether it is known that no unseen fixture stands on it. */
    boolean isKnown(E element);

    /** @param twoWay whether only what can be walked back from counts */
    boolean touches(E element, TargetArea targetArea, boolean twoWay);
}
