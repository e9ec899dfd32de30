package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One merge of 50 entities in view, of which half have changed. As from a socket, no two views share an object. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class BeliefMerges extends JmhSettings {
    private static final int IN_VIEW = 50;

    @Param({"100", "1000", "10000"})
    public int known;

    private Belief belief = new Belief(view(0, 0));
    private final List<Observation> views =
            IntStream.range(0, 16).mapToObj(round -> view(IN_VIEW, round)).toList();
    private int next;

    private static Observation view(int count, int round) {
        return EmptySession.view(
                Vec3.ZERO,
                IntStream.range(0, count)
                        .mapToObj(i -> EmptySession.entity(
                                "e" + i,
                                new Vec3(i, 0, 0),
                                Map.of("isOpen", i % 2 == 0 && round % 2 == 1, "health", 100.0, "state", "idle")))
                        .toList(),
                Cells.NONE);
    }

    @Setup
    public void build() {
        belief = new Belief(view(known, 1));
    }

    @Benchmark
    public void merge() {
        belief.merge(views.get(next++ & 15));
        if (belief.changed().size() != IN_VIEW / 2) {
            throw new IllegalStateException(belief.changed().size() + " changed");
        }
    }
}
