package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A graph that the game provides in full. It has no visibility data, so a node counts as seen only once visited. */
public final class WaypointGraph implements WalkGraph {
    private final Graph graph;
    private final Body body;
    private final int[][] neighbours;
    private final double longestMove;
    private final NodeIndex index;

    public WaypointGraph(Graph graph, Body body) {
        this.graph = graph;
        this.body = body;
        int[] degrees = new int[graph.nodes().size()];
        graph.edges().forEach(edge -> degrees[edge.from()]++);
        neighbours = new int[degrees.length][];
        Arrays.setAll(neighbours, node -> new int[degrees[node]]);
        double longest = 0;
        for (Graph.Edge edge : graph.edges()) {
            int[] leaving = neighbours[edge.from()];
            leaving[leaving.length - degrees[edge.from()]--] = edge.to();
            longest = Math.max(longest, length(edge.from(), edge.to()));
        }
        longestMove = longest;
        index = new NodeIndex(this, body);
    }

    @Override
    public GroundSampler sampler() {
        return new GraphSampler(this, index, body);
    }

    @Override
    public double longestMove() {
        return longestMove;
    }

    @Override
    public boolean absorb(Observation observation) {
        return false;
    }

    @Override
    public Vec3 position(int node) {
        return graph.nodes().get(node);
    }

    @Override
    public int[] neighbours(int node) {
        return neighbours[node];
    }

    /** The node under the feet, or else the ends of the nearest edges. */
    @Override
    public int[] entries(Vec3 feet) {
        if (size() == 0) {
            return new int[0];
        }
        for (double range = 8 * body.radius(); ; range *= 4) {
            List<Integer> nodes = index.near(feet, range).stream().sorted().toList();
            double gap =
                    nodes.stream().mapToDouble(node -> gap(node, feet)).min().orElse(Double.POSITIVE_INFINITY);
            // Anything outside the range is further away.
            if (gap < range || nodes.size() == size()) {
                return entriesAmong(nodes, gap, feet);
            }
        }
    }

    /** @param gap the distance to the nearest node or edge */
    private int[] entriesAmong(List<Integer> nodes, double gap, Vec3 feet) {
        int nearest = Collections.min(
                nodes, Comparator.comparingDouble(node -> position(node).distanceTo(feet)));
        if (gap >= position(nearest).distanceTo(feet)
                || GraphRoute.isAt(position(nearest), feet, body.precision(), heightTolerance())) {
            return new int[] {nearest};
        }
        return nodes.stream()
                .flatMapToInt(
                        from -> IntStream.of(neighbours[from]).filter(to -> distance(from, to, feet) <= gap + 1e-9))
                .toArray();
    }

    /** The distance to a node, or to the nearest edge that leaves it. */
    private double gap(int node, Vec3 point) {
        double gap = position(node).distanceTo(point);
        for (int next : neighbours[node]) {
            gap = Math.min(gap, distance(node, next, point));
        }
        return gap;
    }

    private double distance(int from, int to, Vec3 point) {
        return GraphRoute.nearestOn(position(from), position(to), point).distanceTo(point);
    }

    @Override
    public boolean isWorthExploring(int node) {
        return true;
    }

    @Override
    public boolean isFrontier(int node) {
        return false;
    }

    @Override
    public Vec3 nearestAt(int node, Vec3 point) {
        return position(node);
    }

    @Override
    public boolean allowsRuns() {
        return false;
    }

    /** Draws a ribbon for each edge, or for each pair of opposite edges. */
    @Override
    public Mesh toMesh() {
        List<Vec3> corners = new ArrayList<>();
        for (Graph.Edge edge : graph.edges()) {
            if (edge.from() > edge.to() && !isOneWay(edge.from(), edge.to())) {
                continue;
            }
            Vec3 from = position(edge.from());
            Vec3 to = position(edge.to());
            Vec3 along = from.headingTo(to).times(body.radius() / 4);
            Vec3 aside = new Vec3(-along.z(), 0, along.x());
            Collections.addAll(corners, from.minus(aside), to.minus(aside), to.plus(aside), from.plus(aside));
        }
        return Mesh.ofQuads(corners, body.radius());
    }

    @Override
    public double heightTolerance() {
        return body.height() / 4;
    }

    @Override
    public int size() {
        return neighbours.length;
    }
}
