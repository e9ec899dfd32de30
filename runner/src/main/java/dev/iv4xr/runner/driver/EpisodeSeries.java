package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.runner.events.EpisodeEventMerger.EpisodeEvents;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays the many episodes of one test, from any number of threads, and combines their traces, results and bugs. */
public final class EpisodeSeries {

    /**
     * What to play in one episode, after the test's setup.
     *
     * @param events its part of the trace; null if it is not traced, in which case its warnings are dropped too
     * @param occurrences told of each bug that an oracle sees
     */
    public record Task(
            Goal goal,
            List<TemporalProperty> properties,
            long seed,
            @Nullable EpisodeEvents events,
            Consumer<BugOccurrence> occurrences) {}

    private record Discovery(ActionHistory history, UnaryOperator<Failure> locate) {}

    private final TestContext context;
    private final TestScript script;
    private final String agent;
    private final EpisodeEventMerger merger;
    private final FindingCollector<Discovery> findings;
    private TestResult total = TestResult.unfinished(0, 0);

    public EpisodeSeries(TestContext context, String agent, ReproductionWriter reproductions) {
        this.context = context;
        this.agent = agent;
        script = context.script();
        merger = new EpisodeEventMerger(context::send);
        findings = new FindingCollector<>(
                (number, entry) -> reproductions.met(number, located(entry)), context.triage::areApart);
    }

    /** Reserves the next part of the trace, which the episode that is played with it ends. */
    public EpisodeEvents trace() {
        return merger.episodeEvents();
    }

    /** The result's failures are not added to the total: the caller passes each to {@link #found} or {@link #fail}. */
    public TestResult play(GameHandle game, Session session, Task task, AgentWatcher.Factory... watchers) {
        TestCase test = context.test();
        EpisodeEvents events = task.events;
        EpisodeSpec spec = new EpisodeSpec(
                List.of(new AgentAssignment(agent, task.goal)),
                script.setup() == null ? null : new Budget(test.budget(), script.setup()),
                task.properties,
                Long.MAX_VALUE,
                context.timeLeft(),
                events == null ? Map.of() : test.trace(),
                test.source(),
                Stream.concat(
                                new EpisodeOracles(context, game, session, findings, task.occurrences)
                                        .watchers(EpisodeOracles.oracles(script), watchers).stream(),
                                Stream.<AgentWatcher.Factory>of(scope -> context.frames))
                        .toList(),
                script.extensions());
        TestResult result;
        try {
            result = Episode.play(spec, game.offer(), session, task.seed, events == null ? event -> {} : events);
        } finally {
            if (events != null) {
                events.end();
            }
        }
        result = EpisodeOracles.confirmAlive(result, session, agent, test.source());
        if (result.brokeDown()) {
            game.markBroken();
        }
        synchronized (this) {
            total = total.plus(result.with(List.of(), events == null ? List.of() : result.warnings()));
        }
        return result.with(
                result.failures().stream()
                        .map(failure -> failure.kind().isBreakdown() ? failure.withLog(game.tail()) : failure)
                        .toList(),
                result.warnings());
    }

    /** @param locate places the failure in the trace. It is applied late, once earlier episodes may have ended. */
    public void found(BugOccurrence occurrence, Supplier<ActionHistory> history, UnaryOperator<Failure> locate) {
        findings.add(occurrence, () -> new Discovery(history.get(), locate));
    }

    public synchronized void fail(Failure failure) {
        total = total.failing(failure);
    }

    /** Ends the trace and returns the combined result. Call this after the last episode. */
    public synchronized TestResult finish() {
        merger.end();
        return total;
    }

    /** Each distinct bug, with the actions that first led to it. */
    public List<FindingCollector.Entry<ActionHistory>> bugs() {
        return findings.entries().stream().map(EpisodeSeries::located).toList();
    }

    /** A failure for each oracle that tested nothing in any episode. */
    public List<Failure> vacuous() {
        return findings.vacuous(EpisodeOracles.oracles(script));
    }

    private static FindingCollector.Entry<ActionHistory> located(FindingCollector.Entry<Discovery> entry) {
        Failure failure = entry.context().locate.apply(entry.first().failure());
        return new FindingCollector.Entry<>(entry.first().with(failure), entry.context().history, entry.count());
    }
}
