package dev.iv4xr.engine.navigation.mesh;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A* over the pieces of a surface, from the middle of one portal to the middle of the next. */
final class MeshRouteSearch {

    /** The end of a partial route. {@code piece} is the piece to continue from, or null if the route is complete. */
    private record Node(
            @Nullable SurfacePiece piece,
            Vec3 point,
            @Nullable Node parent,
            double cost,
            double total,
            int order) implements Comparable<Node> {
        @Override
        public int compareTo(Node other) {
            return total == other.total ? Integer.compare(other.order, order) : Double.compare(total, other.total);
        }
    }

    private final MeshTerrain terrain;
    private final MeshDestination destination;
    private final Predicate<ObstacleZone> ignored;
    private final PriorityQueue<Node> open = new PriorityQueue<>();
    private final Map<SurfacePiece, Node> best = new HashMap<>();
    private int count;

    private MeshRouteSearch(MeshTerrain terrain, MeshDestination destination, Predicate<ObstacleZone> ignored) {
        this.terrain = terrain;
        this.destination = destination;
        this.ignored = ignored;
    }

    static @Nullable MeshRoute find(MeshTerrain terrain, MeshDestination destination, Predicate<ObstacleZone> ignored) {
        WalkableSurface.Place start = Objects.requireNonNull(terrain.here());
        // An agent that stands deep inside an obstacle's box must be able to leave it.
        List<ObstacleZone> round = start.piece().blockers;
        return new MeshRouteSearch(terrain, destination, round.isEmpty() ? ignored : ignored.or(round::contains))
                .from(start);
    }

    private @Nullable MeshRoute from(WalkableSurface.Place start) {
        Node first = new Node(start.piece(), start.point(), null, 0, 0, count++);
        best.put(start.piece(), first);
        open.add(first);
        for (Node node = open.poll(); node != null; node = open.poll()) {
            if (node.piece == null) {
                return route(node);
            }
            Node cheapest = best.get(node.piece);
            if (cheapest != null && cheapest.order == node.order) {
                expand(node, node.piece);
            }
        }
        return null;
    }

    private void expand(Node node, SurfacePiece piece) {
        double weight = 1 + piece.penalty;
        Vec3 spot = destination.spotOn(piece);
        if (spot != null) {
            double cost = node.cost + node.point.distanceTo(spot) * weight;
            open.add(new Node(null, spot, node, cost, cost + destination.drawback(spot), count++));
        }
        for (SurfacePiece.Portal portal : terrain.surface.portals(piece)) {
            double cost = node.cost + node.point.distanceTo(portal.middle()) * weight;
            Node known = best.get(portal.to());
            if ((known == null || cost < known.cost - 1e-9) && portal.to().isFreeBut(ignored)) {
                Node next = new Node(
                        portal.to(),
                        portal.middle(),
                        node,
                        cost,
                        cost + destination.estimate(portal.middle()),
                        count++);
                best.put(portal.to(), next);
                open.add(next);
            }
        }
    }

    private MeshRoute route(Node end) {
        List<MeshRoute.Leg> legs = new ArrayList<>();
        for (Node node = end; node.parent != null; node = node.parent) {
            legs.add(new MeshRoute.Leg(Objects.requireNonNull(node.parent.piece), node.parent.point, node.point));
        }
        Collections.reverse(legs);
        return new MeshRoute(terrain, legs, ignored);
    }
}
