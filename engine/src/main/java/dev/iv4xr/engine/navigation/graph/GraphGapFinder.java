package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.geometry.PolygonSeams;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.FloodFill;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.PossiblePassage;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds walks for which a graph has no edge: to a node a step away, as at a tile border, and around an obstacle. */
public final class GraphGapFinder {
    private static final int MAX = 4;

    /** The widest detour, in body radii from the centre of the obstacle. */
    private static final double WIDEST = 12;

    private GraphGapFinder() {}

    /** The detours on either side of each obstacle that has stopped the agent. */
    public static List<PossiblePassage> detours(BlockageLog blockages, Body body) {
        List<PossiblePassage> detours = new ArrayList<>();
        blockages.stops().forEach((zone, stop) -> {
            Vec3 ahead = stop.heading();
            Vec3 aside = new Vec3(-ahead.z(), 0, ahead.x());
            Vec3 toMiddle = zone.space().centre().minus(stop.feet());
            Vec3 back = ahead.times(toMiddle.dot(ahead) - extent(zone, ahead, body));
            Vec3 front = ahead.times(toMiddle.dot(ahead) + extent(zone, ahead, body));
            for (int side = -1; side <= 1 && extent(zone, aside, body) <= WIDEST * body.radius(); side += 2) {
                Vec3 beside = stop.feet().plus(aside.times(toMiddle.dot(aside) + side * extent(zone, aside, body)));
                detours.add(new PossiblePassage(
                        PossiblePassage.Kind.DETOUR,
                        stop.feet().plus(back),
                        List.of(beside.plus(back), beside.plus(front)),
                        stop.feet().plus(front),
                        null));
            }
        });
        return detours;
    }

    /** How far from the middle of a zone the body is clear of it, in one direction. */
    private static double extent(ObstacleZone zone, Vec3 direction, Body body) {
        Vec3 size = zone.space().size();
        return (Math.abs(direction.x()) * size.x() + Math.abs(direction.z()) * size.z() + body.radius()) / 2;
    }

    static List<PossiblePassage> find(GraphTerrain terrain, GraphSampler sampler, @Nullable NavigationTarget target) {
        WalkGraph graph = terrain.graph;
        Body body = terrain.body;
        GraphElements elements = new GraphElements(terrain, new BitSet());
        BitSet own = new BitSet();
        new FloodFill<>(
                        elements.here(),
                        elements,
                        any -> true,
                        (from, to) -> elements.zones(to).stream().noneMatch(zone -> zone.kind().blocks))
                .all().keySet().stream().filter(GraphElements.Hop::isNode).forEach(hop -> own.set(hop.to()));
        List<PossiblePassage> gaps = new ArrayList<>();
        own.stream().mapToObj(graph::position).forEach(from -> {
            for (int node : sampler.nodesNear(from, 4 * body.radius())) {
                Vec3 to = graph.position(node);
                if (!own.get(node)
                        && from.flatDistanceTo(to) <= 4 * body.radius()
                        && Math.abs(from.y() - to.y()) <= PolygonSeams.stepHeight(body)) {
                    // The two nodes almost coincide, so aim at the next node to get clear of the one on this side.
                    int[] next = graph.neighbours(node);
                    gaps.add(new PossiblePassage(
                            PossiblePassage.Kind.GAP,
                            from,
                            from.flatDistanceTo(to) < body.radius() && next.length > 0 ? graph.position(next[0]) : to,
                            null));
                }
            }
        });
        Vec3 goal = target == null ? terrain.feet() : target.point();
        return gaps.stream()
                .sorted(Comparator.comparingDouble(gap -> gap.to().distanceTo(goal)))
                .limit(MAX)
                .toList();
    }
}
