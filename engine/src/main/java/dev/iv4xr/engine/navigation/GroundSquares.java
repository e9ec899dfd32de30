package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ground as squares, which are the same for all agents and runs on one layout. Coverage is counted in them. */
public interface GroundSquares {
    Grid squares();

    /** Null while the agent is off the ground. */
    Grid.@Nullable Cell here();

    ReachableRegion region(Map<String, NavigationTarget> targets);

    /** All that is known to join the agent's ground, as if nothing stood in the way; for each, whether a fixture covers it. */
    Map<Grid.Cell, Boolean> connected();

    /** Those of the {@link #connected} squares beside which ground may begin that the game has not reported. */
    Set<Grid.Cell> atUnseenEdge();

    /** The squares at the far ends of off-mesh links, and of gaps in a graph, where no route leads. */
    Set<Grid.Cell> beyondGaps();

    /** The ids of the lifts and ferries seen, each with whether it has carried the agent. */
    Map<String, Boolean> platforms();

    /** The middle of the nearest wanted square that can be walked to without harm. */
    Optional<Vec3> nearest(Predicate<Grid.Cell> wanted);
}
