package dev.iv4xr.benchmarks.engine;

import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.GuardedTactic;
import dev.iv4xr.engine.tactic.PriorityTactic;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.tactic.TacticActions;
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
public class GoalCycles extends JmhSettings {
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
                .<Tactic>mapToObj(rest ->
                        new GuardedTactic(scope -> scope.belief().cycle() % 4 == rest, null, TacticActions.IDLE))
                .toList();
        return new Achieve(scope -> scope.belief().cycle() > number, new PriorityTactic(actions));
    }

    @Benchmark
    @OperationsPerInvocation(CYCLES)
    public void cycle() {
        List<AgentAssignment> assignments = List.of(new AgentAssignment(EmptySession.AGENT, new Sequence(all)));
        for (int played = 0; played < CYCLES; played += goals) {
            EpisodeSpec spec = new EpisodeSpec(
                    assignments, null, List.of(), goals, Duration.ofHours(1), Map.of(), null, List.of(), List.of());
            TestResult result = Episode.play(spec, Offer.NONE, new EmptySession(), 1, event -> {});
            if (!result.passed() || result.cycles() != goals) {
                throw new IllegalStateException(result.toString());
            }
        }
    }
}
