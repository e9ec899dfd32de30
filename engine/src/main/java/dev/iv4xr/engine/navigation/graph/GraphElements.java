package dev.iv4xr.engine.navigation.graph;

import dev.iv4xr.engine.navigation.geometry.Polygon;
import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.navigation.terrain.TargetArea;
import dev.iv4xr.engine.navigation.terrain.TerrainElements;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The terrain elements of a graph: its nodes, and those of its edges that run through an obstacle zone. */
record GraphElements(GraphTerrain terrain, BitSet visited) implements TerrainElements<GraphElements.Hop> {
    /** An edge, or a node if both ends are the same. */
    record Hop(int from, int to) {
        boolean isNode() {
            return from == to;
        }

        /** The default would put all nodes into a thirty-second of a table's buckets. */
        @Override
        public int hashCode() {
            return 30 * from + to;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Hop hop && hop.from == from && hop.to == to;
        }
    }

    @Override
    public List<Hop> here() {
        return IntStream.of(terrain.entries())
                .limit(1)
                .mapToObj(node -> new Hop(node, node))
                .toList();
    }

    @Override
    public Vec3 point(Hop hop) {
        return Polygon.between(terrain.graph.position(hop.from), terrain.graph.position(hop.to), 0.5);
    }

    @Override
    public List<Hop> next(Hop hop) {
        if (!hop.isNode()) {
            return List.of(new Hop(hop.to, hop.to));
        }
        List<Hop> next = new ArrayList<>();
        for (int to : terrain.graph.neighbours(hop.to)) {
            boolean isClear =
                    terrain.zones.isEmpty() || zones(new Hop(hop.to, to)).isEmpty();
            next.add(new Hop(isClear ? to : hop.to, to));
        }
        return next;
    }

    @Override
    public boolean isTwoWay(Hop from, Hop to) {
        return next(to).contains(from);
    }

    @Override
    public List<ObstacleZone> zones(Hop hop) {
        return hop.isNode()
                ? List.of()
                : terrain.zones.along(terrain.graph.position(hop.from), terrain.graph.position(hop.to));
    }

    @Override
    public boolean isWorthExploring(Hop hop) {
        return hop.isNode() && !visited.get(hop.to) && terrain.isWorthExploring(hop.to);
    }

    @Override
    public List<Hop> atUnseenEdge(Set<Hop> joined) {
        return joined.stream()
                .filter(hop -> hop.isNode() && terrain.graph.isFrontier(hop.to))
                .toList();
    }

    @Override
    public boolean isKnown(Hop hop) {
        return true;
    }

    @Override
    public boolean touches(Hop hop, TargetArea targetArea, boolean twoWay) {
        return hop.isNode() && !terrain.endsNear(hop.to, targetArea, twoWay).isEmpty();
    }

    @Override
    public boolean isOneWay(Hop from, Hop to) {
        return from.isNode() && terrain.graph.isOneWay(from.to, to.to);
    }

    @Override
    public boolean isStandingPlace(Hop hop) {
        return hop.isNode();
    }

    @Override
    public double extent() {
        return terrain.graph.longestMove();
    }
}
