package dev.iv4xr.benchmarks.games;

import dev.iv4xr.engine.world.Vec3;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A square lattice of waypoints, a metre apart. */
public final class LatticeGame extends WalkerGame {
    private final String graph;

    public LatticeGame(int side) throws IOException {
        super("graph", 5);
        String nodes = IntStream.range(0, side * side)
                .mapToObj(node -> "[" + node % side + ",0," + node / side + "]")
                .collect(Collectors.joining(","));
        String edges = IntStream.range(0, side * side)
                .boxed()
                .flatMap(node -> IntStream.of(node % side + 1 < side ? node + 1 : -1, node + side)
                        .filter(other -> other >= 0 && other < side * side)
                        .mapToObj(other -> "[" + node + "," + other + "]"))
                .collect(Collectors.joining(","));
        graph = body(10) + ",\"graph\":{\"nodes\":[" + nodes + "],\"edges\":[" + edges + "]}";
    }

    @Override
    Vec3 reset(long seed) {
        return Vec3.ZERO;
    }

    @Override
    String describe() {
        return graph;
    }

    @Override
    String view(boolean isStep) {
        return "\"entities\":[]";
    }
}
