package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A* search over a {@link WalkGraph}. */
final class GraphRouteSearch {
    /** The places where a route may end. */
    interface Ends {
        /** The ends that can be reached directly from this node. */
        List<End> at(int node);

        /** The A* heuristic: a lower bound on the cost from a node to any end, including the end's drawback. */
        default double estimate(int node) {
            return 0;
        }
    }

    /**
     * @param drawback how much worse than ideal this end is, as the extra distance worth walking to do better
     * @param guess whether it is only a frontier, from which unseen ground may lead to the target
     */
    record End(Vec3 point, double drawback, boolean guess) {}

    private final GraphTerrain terrain;
    private final WalkGraph graph;
    private final OpenSet openSet;
    private final Ends ends;
    private final Predicate<ObstacleZone> ignored;

    GraphRouteSearch(GraphTerrain terrain, Ends ends, Predicate<ObstacleZone> ignored) {
        this.terrain = terrain;
        graph = terrain.graph;
        openSet = terrain.openSet;
        this.ends = ends;
        this.ignored = ignored;
    }

    @Nullable
    GraphRoute find() {
        openSet.begin(graph.size());
        for (int entry : terrain.entries()) {
            double penalty = graph.penalty(terrain.entries()[0], entry);
            if (penalty == 0 || !terrain.cautious) {
                consider(entry, -1, cost(terrain.feet(), graph.position(entry)) + penalty);
            }
        }
        End best = null;
        int last = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int node = openSet.next(least); node >= 0; node = openSet.next(least)) {
            for (End end : ends.at(node)) {
                double cost = openSet.cost(node) + cost(graph.position(node), end.point) + end.drawback;
                if (cost < least) {
                    least = cost;
                    best = end;
                    last = node;
                }
            }
            expand(node);
        }
        return best == null ? null : buildRoute(last, best);
    }

    private void expand(int node) {
        for (int next : graph.neighbours(node)) {
            if (!openSet.isClosed(next) && !(terrain.cautious && graph.isOneWay(node, next))) {
                double walk = terrain.zones.isEmpty()
                        ? graph.length(node, next)
                        : cost(graph.position(node), graph.position(next));
                consider(next, node, openSet.cost(node) + walk + graph.penalty(node, next));
            }
        }
    }

    private void consider(int node, int from, double cost) {
        if (openSet.improves(node, cost)) {
            openSet.add(node, from, cost, ends.estimate(node));
        }
    }

    /** Infinite where something blocks the walk. */
    private double cost(Vec3 from, Vec3 to) {
        double length = from.distanceTo(to);
        double cost = length;
        for (ObstacleZone zone :
                length <= terrain.body.precision() ? List.<ObstacleZone>of() : terrain.zones.along(from, to)) {
            if (zone.kind().blocks && !ignored.test(zone)) {
                return Double.POSITIVE_INFINITY;
            }
            cost += Math.min(
                            length,
                            zone.space().min().flatDistanceTo(zone.space().max()))
                    * ObstacleZone.penalty(List.of(zone));
        }
        return cost;
    }

    private GraphRoute buildRoute(int last, End end) {
        List<Vec3> backwards = new ArrayList<>(List.of(end.point));
        for (int node = last; node >= 0; node = openSet.parent(node)) {
            backwards.add(graph.position(node));
        }
        // Only the edges are known to be free, so an agent beside a graph first steps back onto it.
        Vec3 wayOn = terrain.nearestToFeet();
        if (wayOn != null && wayOn.flatDistanceTo(terrain.feet()) > terrain.body.radius()) {
            backwards.add(wayOn);
        }
        backwards.add(terrain.feet());
        List<Vec3> points = new ArrayList<>();
        List<ObstacleZone> blockers = new ArrayList<>();
        double hazardCost = 0;
        for (int i = 1; i < backwards.size(); i++) {
            Vec3 from = backwards.get(i);
            Vec3 to = backwards.get(i - 1);
            hazardCost += cost(from, to) - from.distanceTo(to);
            for (ObstacleZone zone : terrain.zones.along(from, to)) {
                if (zone.kind().blocks && ignored.test(zone) && !blockers.contains(zone)) {
                    blockers.add(0, zone);
                }
            }
            if (points.isEmpty() || !isOnTheWay(from, to, points.get(points.size() - 1))) {
                points.add(to);
            }
        }
        Collections.reverse(points);
        return new GraphRoute(
                points, last, blockers, end.guess, hazardCost, terrain.tolerance, terrain.graph.heightTolerance());
    }

    /** Whether the agent need not stop at a point, because it lies on the straight walk to the next. */
    private boolean isOnTheWay(Vec3 from, Vec3 point, Vec3 next) {
        return terrain.graph.allowsRuns()
                && GraphRoute.nearestOn(from, next, point).distanceTo(point) <= terrain.body.precision() / 10;
    }
}
