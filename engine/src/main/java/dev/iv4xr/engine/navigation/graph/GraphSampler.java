package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.terrain.GroundSampler;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Samples the ground of a waypoint graph. */
final class GraphSampler implements GroundSampler {
    private final WalkGraph graph;
    private final Body body;
    private final NodeIndex index;

    GraphSampler(WalkGraph graph, NodeIndex index, Body body) {
        this.graph = graph;
        this.index = index;
        this.body = body;
    }

    /** Includes at least every node with an edge that comes within the range. */
    List<Integer> nodesNear(Vec3 point, double range) {
        return index.near(point, range);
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
