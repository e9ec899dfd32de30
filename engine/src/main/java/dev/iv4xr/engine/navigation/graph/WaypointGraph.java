package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A graph that the game provides in full. It has no visibility data, so a node counts as seen only once visited. */
public final class WaypointGraph implements WalkGraph {
    private final Graph graph;
    private final Body body;
    private final int[][] neighbours;
    private final double longestMove;

    public WaypointGraph(Graph graph, Body body) {
        this.graph = graph;
        this.body = body;
        Map<Integer, List<Graph.Edge>> leaving =
                graph.edges().stream().collect(Collectors.groupingBy(Graph.Edge::from));
        neighbours = new int[graph.nodes().size()][];
        Arrays.setAll(
                neighbours,
                node -> leaving.getOrDefault(node, List.of()).stream()
                        .mapToInt(Graph.Edge::to)
                        .toArray());
        longestMove = graph.edges().stream()
                .mapToDouble(edge -> length(edge.from(), edge.to()))
                .max()
                .orElse(0);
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
        int nearest = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int node = 0; node < neighbours.length; node++) {
            if (position(node).distanceTo(feet) < least) {
                least = position(node).distanceTo(feet);
                nearest = node;
            }
        }
        if (nearest < 0 || GraphRoute.isAt(position(nearest), feet, body.precision(), heightTolerance())) {
            return nearest < 0 ? new int[0] : new int[] {nearest};
        }
        double bound =
                graph.edges().stream().mapToDouble(edge -> distance(edge, feet)).reduce(least, Math::min);
        int[] heads = bound >= least
                ? new int[0]
                : graph.edges().stream()
                        .filter(edge -> distance(edge, feet) <= bound + 1e-9)
                        .mapToInt(Graph.Edge::to)
                        .toArray();
        return heads.length == 0 ? new int[] {nearest} : heads;
    }

    private double distance(Graph.Edge edge, Vec3 point) {
        return GraphRoute.nearestOn(position(edge.from()), position(edge.to()), point)
                .distanceTo(point);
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
            if (edge.from() > edge.to() && Arrays.stream(neighbours[edge.to()]).anyMatch(node -> node == edge.from())) {
                continue;
            }
            Vec3 from = position(edge.from());
            Vec3 to = position(edge.to());
            Vec3 along = from.headingTo(to).times(body.radius() / 4);
            Vec3 aside = new Vec3(-along.z(), 0, along.x());
            corners.addAll(List.of(from.minus(aside), to.minus(aside), to.plus(aside), from.plus(aside)));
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
