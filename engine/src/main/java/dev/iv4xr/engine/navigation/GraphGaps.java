package dev.iv4xr.engine.navigation;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds nodes that lie a step from the agent's part of a graph and have no edge to it, as at the border of two tiles. */
final class GraphGaps {
    private static final int MOST = 4;

    private GraphGaps() {}

    static List<Lead> find(NetworkTerrain terrain, GraphSampler sampler, @Nullable Target target) {
        Network network = terrain.network;
        Body body = terrain.body;
        NetworkLattice lattice = new NetworkLattice(terrain, new BitSet());
        BitSet own = new BitSet();
        new Flood<>(
                        lattice.here(),
                        lattice,
                        any -> true,
                        (from, to) -> lattice.zones(to).stream().noneMatch(zone -> zone.kind().blocks))
                .all().keySet().stream().filter(NetworkLattice.Hop::isNode).forEach(hop -> own.set(hop.to()));
        List<Lead> gaps = new ArrayList<>();
        own.stream().mapToObj(network::position).forEach(from -> {
            for (int node : sampler.nodesNear(from, 4 * body.radius())) {
                Vec3 to = network.position(node);
                if (!own.get(node)
                        && from.flatDistanceTo(to) <= 4 * body.radius()
                        && Math.abs(from.y() - to.y()) <= Seam.climb(body)) {
                    // Aiming at the next node takes the agent clear of the twin on its own side.
                    int[] next = network.neighbours(node);
                    gaps.add(new Lead(
                            Lead.Kind.GAP,
                            from,
                            from.flatDistanceTo(to) < body.radius() && next.length > 0 ? network.position(next[0]) : to,
                            null));
                }
            }
        });
        Vec3 goal = target == null ? terrain.feet() : target.point();
        return gaps.stream()
                .sorted(Comparator.comparingDouble(gap -> gap.to().distanceTo(goal)))
                .limit(MOST)
                .toList();
    }
}
