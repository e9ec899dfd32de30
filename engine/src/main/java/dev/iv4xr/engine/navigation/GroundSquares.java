package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The ground as a grid of squares, in which coverage is counted. They are the same for all agents and runs on a layout.
 */
public interface GroundSquares {
    Grid squares();

    /** Null while the agent is off the ground. */
    Grid.@Nullable Cell here();

    ReachableRegion region(Map<String, NavigationTarget> targets);

    /** All squares connected to the agent's if obstacles are ignored, each with whether an obstacle covers it. */
    Map<Grid.Cell, Boolean> connected();

    /** The {@link #connected} squares next to which there may be ground that the game has not reported. */
    Set<Grid.Cell> atUnseenEdge();

    /** The squares at the far ends of off-mesh links, and of gaps in a graph, where no route leads. */
    Set<Grid.Cell> beyondGaps();

    /** The ids of the lifts and ferries seen, each with whether it has carried the agent. */
    Map<String, Boolean> platforms();

    /** The centre of the nearest wanted square that is free of hazards and can be walked to. */
    Optional<Vec3> nearest(Predicate<Grid.Cell> wanted);
}
