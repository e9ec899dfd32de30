package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/** A graph of numbered places to stand, with straight walks between them. */
public interface WalkGraph {
    /** Merges an observation, and returns whether that changed the graph. */
    boolean absorb(Observation observation);

    /** The number of nodes. */
    int size();

    Vec3 position(int node);

    /** The length of the move between two neighbours. */
    default double length(int from, int to) {
        return position(from).distanceTo(position(to));
    }

    /** For each node, a lower bound on the length of any route from there to a point. */
    default IntToDoubleFunction lowerBoundTo(Vec3 goal) {
        return node -> position(node).distanceTo(goal);
    }

    /** The length of the longest move, as seen from above. */
    double longestMove();

    /** The nodes that one can walk to from this one. */
    int[] neighbours(int node);

    /** Whether no move leads straight back. */
    default boolean isOneWay(int from, int to) {
        for (int back : neighbours(to)) {
            if (back == from) {
                return false;
            }
        }
        return true;
    }

    /** The nodes that the agent can head straight for from here; none if it is off the graph. */
    int[] entries(Vec3 feet);

    /** The detour that is worth taking to avoid this move, as it may be irreversible. */
    default double penalty(int from, int to) {
        return 0;
    }

    /** How far above or below a point the feet may be and still count as at it. */
    double heightTolerance();

    /** The nodes at which the graph itself might change. */
    default BitSet changeable() {
        return new BitSet();
    }

    /** Whether a change at a node would be visible from here. */
    default boolean isInView(int node, Vec3 feet) {
        return false;
    }

    /** Whether a wall is known to stand between two points, not counting the entity with these bounds. */
    default boolean hasWall(Vec3 from, Vec3 to, Box thing) {
        return false;
    }

    /** The centre of the cell that contains a point, if that cell is known to be a permanent wall. */
    default Optional<Vec3> wallAt(Vec3 point) {
        return Optional.empty();
    }

    /** Whether going there may show something new, unless the agent has been there. */
    boolean isWorthExploring(int node);

    /** Whether unseen ground may lead on from there. */
    boolean isFrontier(int node);

    /** The spot nearest to a point that can be walked to from a node without leaving it. */
    Vec3 nearestAt(int node, Vec3 point);

    /** Whether several nodes in a straight line may be walked as one move. */
    boolean allowsRuns();

    Mesh toMesh();

    GroundSampler sampler();
}
