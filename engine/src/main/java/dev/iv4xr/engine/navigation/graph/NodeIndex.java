package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.SpatialHash;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A spatial index of a waypoint graph's nodes, as seen from above. */
final class NodeIndex {
    /** An edge of more than this many times the mean length is long. */
    private static final double LONG = 4;

    private final WalkGraph graph;
    private final double reach;
    private final double side;
    private final Map<Long, List<Integer>> buckets = new HashMap<>();
    /** Nodes with a long edge are near everything, so that a few of them do not make the index coarse. */
    private final List<Integer> farReaching = new ArrayList<>();

    NodeIndex(WalkGraph graph, Body body) {
        this.graph = graph;
        double[] longest = new double[graph.size()];
        for (int node = 0; node < longest.length; node++) {
            for (int next : graph.neighbours(node)) {
                longest[node] = Math.max(longest[node], graph.length(node, next));
            }
        }
        reach = Math.min(
                graph.longestMove(), LONG * Arrays.stream(longest).average().orElse(0));
        side = reach + 8 * body.radius();
        for (int node = 0; node < longest.length; node++) {
            Vec3 at = graph.position(node);
            if (longest[node] > reach) {
                farReaching.add(node);
            } else {
                buckets.computeIfAbsent(SpatialHash.key(index(at.x()), index(at.z())), unused -> new ArrayList<>())
                        .add(node);
            }
        }
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / side);
    }

    /** Includes at least every node that is within the range, or has an edge that comes within it. */
    List<Integer> near(Vec3 point, double range) {
        double far = range + reach;
        if (far > 8 * side) {
            return IntStream.range(0, graph.size()).boxed().toList();
        }
        List<Integer> nodes = new ArrayList<>(farReaching);
        for (int column = index(point.x() - far); column <= index(point.x() + far); column++) {
            for (int row = index(point.z() - far); row <= index(point.z() + far); row++) {
                nodes.addAll(buckets.getOrDefault(SpatialHash.key(column, row), List.of()));
            }
        }
        return nodes;
    }
}
