package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.emotion.Temperament;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.Actions;
import dev.iv4xr.engine.tactic.Guarded;
import dev.iv4xr.engine.tactic.Priority;
import dev.iv4xr.engine.tactic.Tactic;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A sequence of goals, each a first-of with four guarded actions, and each solved in one cycle. Time for one cycle. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class GoalCycles extends Timing {
    private static final int CYCLES = 10_000;

    @Param({"100", "1000", "10000"})
    public int goals;

    private List<Goal> all = List.of();

    @Setup
    public void build() {
        all = IntStream.range(0, goals).mapToObj(GoalCycles::goal).toList();
    }

    private static Goal goal(int number) {
        List<Tactic> actions = IntStream.range(0, 4)
                .<Tactic>mapToObj(rest -> new Guarded(scope -> scope.belief().cycle() % 4 == rest, null, Actions.IDLE))
                .toList();
        return new Achieve(scope -> scope.belief().cycle() > number, new Priority(actions));
    }

    @Benchmark
    @OperationsPerInvocation(CYCLES)
    public void cycle() {
        List<Part> parts = List.of(new Part(Emptiness.AGENT, null, false, new Sequence(all)));
        for (int played = 0; played < CYCLES; played += goals) {
            Mission mission = new Mission(
                    parts, null, List.of(), goals, Duration.ofHours(1), Map.of(), null, List.of(), Temperament.NONE);
            Result result = Episode.play(mission, new Emptiness(), 1, event -> {});
            if (!result.passed() || result.cycles() != goals) {
                throw new IllegalStateException(result.toString());
            }
        }
    }
}
