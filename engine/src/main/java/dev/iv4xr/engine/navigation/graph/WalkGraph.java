package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Numbered places to stand, with straight walks between them. */
public interface WalkGraph {
    /** Takes in an observation, and says whether that changed the network. */
    boolean absorb(Observation observation);

    /** The nodes have numbers below this. */
    int size();

    Vec3 position(int node);

    /** Of the move between two neighbours. */
    default double length(int from, int to) {
        return position(from).distanceTo(position(to));
    }

    /** For each node, no more than the length of any way from there to a point. */
    default IntToDoubleFunction lowerBoundTo(Vec3 goal) {
        return node -> position(node).distanceTo(goal);
    }

    /** No move is longer, as seen from above. */
    double longestMove();

    /** The nodes that one can walk to from this one. */
    int[] neighbours(int node);

    /** Whether no move leads straight back. */
    default boolean isOneWay(int from, int to) {
        return IntStream.of(neighbours(to)).noneMatch(back -> back == from);
    }

    /** The nodes that feet here can head straight for; none if they are off the network. */
    int[] entries(Vec3 feet);

    /** How much further it is worth going to avoid this move, as it may not be undone. */
    default double penalty(int from, int to) {
        return 0;
    }

    /** How far above or below a point the feet count as at it. */
    double heightTolerance();

    /** The nodes from which a change of the network itself might be seen. */
    default BitSet changeable() {
        return new BitSet();
    }

    /** Whether any such change at a node would be seen from here. */
    default boolean isInView(int node, Vec3 feet) {
        return false;
    }

    /** Whether a wall is known to stand between two points, apart from a thing with these bounds. */
    default boolean hasWall(Vec3 from, Vec3 to, Box thing) {
        return false;
    }

    /** The middle of the cell that holds a point, if that is known to be a wall for good. */
    default Optional<Vec3> wallAt(Vec3 point) {
        return Optional.empty();
    }

    /** Whether going there may show something new, unless the agent has been there. */
    boolean hidesSomething(int node);

    /** Whether unseen ground may lead on from there. */
    boolean mayLeadOn(int node);

    /** The spot nearest to a point that can be walked to from a node without leaving it. */
    Vec3 nearestAt(int node, Vec3 point);

    /** Whether a straight run of nodes may be walked as one. */
    boolean allowsRuns();

    Mesh toMesh();
}
