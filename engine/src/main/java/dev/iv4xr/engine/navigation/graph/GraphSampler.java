package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.geometry.SpatialHash;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Samples the ground of a waypoint graph, using a spatial index of its nodes. */
final class GraphSampler implements GroundSampler {
    private final WalkGraph graph;
    private final Body body;
    private final double side;
    private final Map<Long, List<Integer>> buckets = new HashMap<>();

    GraphSampler(WalkGraph graph, Body body) {
        this.graph = graph;
        this.body = body;
        side = graph.longestMove() + 8 * body.radius();
        for (int node = 0; node < graph.size(); node++) {
            Vec3 at = graph.position(node);
            buckets.computeIfAbsent(SpatialHash.key(index(at.x()), index(at.z())), unused -> new ArrayList<>())
                    .add(node);
        }
    }

    private int index(double coordinate) {
        return (int) Math.floor(coordinate / side);
    }

    /** Includes at least every node with an edge that comes within the range. */
    List<Integer> nodesNear(Vec3 point, double range) {
        double far = range + graph.longestMove();
        if (far > 8 * side) {
            return IntStream.range(0, graph.size()).boxed().toList();
        }
        List<Integer> nodes = new ArrayList<>();
        for (int column = index(point.x() - far); column <= index(point.x() + far); column++) {
            for (int row = index(point.z() - far); row <= index(point.z() + far); row++) {
                nodes.addAll(buckets.getOrDefault(SpatialHash.key(column, row), List.of()));
            }
        }
        return nodes;
    }

    @Override
    public @Nullable Vec3 nearest(Vec3 point, double range) {
        Vec3 best = null;
        for (int node : nodesNear(point, range)) {
            Vec3 from = graph.position(node);
            best = nearer(best, from, point, range);
            for (int next : graph.neighbours(node)) {
                best = nearer(best, GraphRoute.nearestOn(from, graph.position(next), point), point, range);
            }
        }
        return best;
    }

    private @Nullable Vec3 nearer(@Nullable Vec3 best, Vec3 spot, Vec3 point, double range) {
        boolean fits = spot.flatDistanceTo(point) <= range && GroundSampler.isOver(point, spot.y(), body);
        return fits && (best == null || spot.distanceTo(point) < best.distanceTo(point)) ? spot : best;
    }

    @Override
    public @Nullable Double level(Vec3 point, double within) {
        Vec3 ground = nearest(point, within + 8 * body.radius());
        return ground == null ? null : ground.y();
    }

    /** A graph has no floors, so ground beside the entity that is a body's height above or below counts as one. */
    @Override
    public boolean hasFloorBetween(Vec3 spot, Entity entity) {
        Vec3 ground = Math.abs(entity.position().y() - spot.y()) < GroundSampler.mostOffset(body)
                ? null
                : nearest(entity.position(), body.reach());
        return ground != null
                && Math.abs(ground.y() - entity.position().y()) <= PolygonSeams.stepHeight(body)
                && Math.abs(ground.y() - spot.y()) >= body.height();
    }
}
