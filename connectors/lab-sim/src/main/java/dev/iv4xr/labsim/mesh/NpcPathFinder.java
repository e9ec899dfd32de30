package dev.iv4xr.labsim.mesh;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A* on the navigation mesh, for enemies and NPCs. Like the game's path finding, it ignores doors. */
public final class NpcPathFinder {
    private static final int BUCKET = 4;
    private static final int MAX_CACHED_CORRIDORS = 1000;

    private record IndexPair(int from, int to) {}

    private record TriangleBucket(int column, int row) {}

    private record PointOnMesh(int triangle, Vec3 point) {}

    private record CorridorNode(
            int triangle,
            @Nullable IndexPair entry,
            @Nullable CorridorNode previous,
            Vec3 point,
            double cost,
            double total) {}

    private final Mesh mesh;
    private final Map<IndexPair, Integer> owners = new HashMap<>();
    private final Map<TriangleBucket, List<Integer>> buckets = new HashMap<>();
    private final Map<IndexPair, CorridorNode> corridors = new HashMap<>();

    public NpcPathFinder(Mesh mesh) {
        this.mesh = mesh;
        for (int triangle = 0; triangle < mesh.triangles(); triangle++) {
            for (int i = 0; i < 3; i++) {
                owners.put(edge(triangle, i), triangle);
            }
            buckets.computeIfAbsent(bucket(mesh.corner(triangle, 0), 0, 0), unused -> new ArrayList<>())
                    .add(triangle);
        }
    }

    private IndexPair edge(int triangle, int i) {
        return new IndexPair(mesh.indices()[3 * triangle + i], mesh.indices()[3 * triangle + (i + 1) % 3]);
    }

    private static TriangleBucket bucket(Vec3 point, int dx, int dz) {
        return new TriangleBucket((int) Math.floor(point.x() / BUCKET) + dx, (int) Math.floor(point.z() / BUCKET) + dz);
    }

    /** Returns waypoints to the reachable point nearest {@code to}, or none if {@code from} is off the mesh. */
    public List<Vec3> path(Vec3 from, Vec3 to) {
        PointOnMesh start = nearest(from);
        PointOnMesh goal = nearest(to);
        if (start == null || goal == null || start.point.distanceTo(from) > 1) {
            return List.of();
        }
        if (corridors.size() > MAX_CACHED_CORRIDORS) {
            corridors.clear();
        }
        CorridorNode end =
                corridors.computeIfAbsent(new IndexPair(start.triangle, goal.triangle), unused -> search(start, goal));
        List<IndexPair> portals = new ArrayList<>();
        for (CorridorNode visit = end; visit != null && visit.entry != null; visit = visit.previous) {
            portals.add(visit.entry);
        }
        Collections.reverse(portals);
        return smooth(start.point, portals, nearestOn(end.triangle, to));
    }

    private CorridorNode search(PointOnMesh start, PointOnMesh goal) {
        CorridorNode closest = new CorridorNode(start.triangle, null, null, start.point, 0, 0);
        double gap = Double.POSITIVE_INFINITY;
        PriorityQueue<CorridorNode> open = new PriorityQueue<>(Comparator.comparingDouble(CorridorNode::total));
        Set<Integer> done = new HashSet<>();
        for (CorridorNode visit = closest; visit != null; visit = open.poll()) {
            if (visit.triangle == goal.triangle) {
                return visit;
            }
            if (!done.add(visit.triangle)) {
                continue;
            }
            double distance = nearestOn(visit.triangle, goal.point).distanceTo(goal.point);
            if (distance < gap) {
                gap = distance;
                closest = visit;
            }
            for (int i = 0; i < 3; i++) {
                IndexPair edge = edge(visit.triangle, i);
                Integer neighbour = owners.get(new IndexPair(edge.to, edge.from));
                if (neighbour != null && !done.contains(neighbour)) {
                    Vec3 point = crossing(edge, visit.point, goal.point);
                    double cost = visit.cost + visit.point.distanceTo(point);
                    open.add(
                            new CorridorNode(neighbour, edge, visit, point, cost, cost + point.distanceTo(goal.point)));
                }
            }
        }
        return closest;
    }

    /** String pulling: slides each waypoint along its portal toward the line between its neighbours. */
    private List<Vec3> smooth(Vec3 start, List<IndexPair> portals, Vec3 end) {
        List<Vec3> corners = new ArrayList<>(List.of(start));
        portals.forEach(portal -> corners.add(crossing(portal, corners.get(corners.size() - 1), end)));
        corners.add(end);
        for (int pass = 0; pass < 4; pass++) {
            for (int i = portals.size(); i > 0; i--) {
                corners.set(i, crossing(portals.get(i - 1), corners.get(i - 1), corners.get(i + 1)));
            }
        }
        return corners;
    }

    /** Returns the point on an edge that gives the shortest path between two points. */
    private Vec3 crossing(IndexPair edge, Vec3 from, Vec3 to) {
        Vec3 a = mesh.vertices().get(edge.from);
        Vec3 b = mesh.vertices().get(edge.to);
        double before = Math.abs(side(a, b, from));
        double both = before + Math.abs(side(a, b, to));
        return nearestOn(a, b, both == 0 ? from : from.plus(to.minus(from).times(before / both)));
    }

    private @Nullable PointOnMesh nearest(Vec3 point) {
        PointOnMesh best = null;
        for (int i = 0; i < 9; i++) {
            for (int triangle : buckets.getOrDefault(bucket(point, i % 3 - 1, i / 3 - 1), List.of())) {
                Vec3 candidate = nearestOn(triangle, point);
                if (best == null || candidate.distanceTo(point) < best.point.distanceTo(point)) {
                    best = new PointOnMesh(triangle, candidate);
                }
            }
        }
        return best;
    }

    private Vec3 nearestOn(int triangle, Vec3 point) {
        Vec3 a = mesh.corner(triangle, 0);
        Vec3 b = mesh.corner(triangle, 1);
        Vec3 c = mesh.corner(triangle, 2);
        double whole = side(a, b, c);
        double shareA = side(b, c, point) / whole;
        double shareB = side(c, a, point) / whole;
        if (shareA >= 0 && shareB >= 0 && shareA + shareB <= 1) {
            return new Vec3(point.x(), shareA * a.y() + shareB * b.y() + (1 - shareA - shareB) * c.y(), point.z());
        }
        return nearer(point, nearestOn(a, b, point), nearer(point, nearestOn(b, c, point), nearestOn(c, a, point)));
    }

    private static Vec3 nearer(Vec3 point, Vec3 a, Vec3 b) {
        return a.flatDistanceTo(point) <= b.flatDistanceTo(point) ? a : b;
    }

    private static Vec3 nearestOn(Vec3 a, Vec3 b, Vec3 point) {
        Vec3 along = b.minus(a);
        double share = ((point.x() - a.x()) * along.x() + (point.z() - a.z()) * along.z())
                / (along.x() * along.x() + along.z() * along.z());
        return a.plus(along.times(Math.max(0, Math.min(1, share))));
    }

    private static double side(Vec3 a, Vec3 b, Vec3 point) {
        return (b.x() - a.x()) * (point.z() - a.z()) - (b.z() - a.z()) * (point.x() - a.x());
    }
}
