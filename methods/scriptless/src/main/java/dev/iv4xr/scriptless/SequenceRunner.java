package dev.iv4xr.scriptless;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FailureAttribution;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeOracles;
import dev.iv4xr.runner.driver.ReproductionWriter;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.scriptless.explorer.ExplorationCoordinator;
import dev.iv4xr.scriptless.explorer.ExplorationSequence;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays the sequences of a scriptless test, from any number of threads, and collects their results and bugs. */
final class SequenceRunner {
    /** Later states of a large model get no screenshot. */
    private static final int MOST_PICTURES = 100;

    /** Where a bug was first found. */
    private record Discovery(ActionHistory history, EpisodeEventMerger.EpisodeEvents episodeEvents) {}

    private final TestContext context;
    private final TestScript script;
    private final String agent;
    private final ExplorationCoordinator exploration;
    private final EpisodeEventMerger merger;
    private final Runnable beforeAction;
    private final FindingCollector<Discovery> findings;
    private final Map<Integer, String> pictures = new ConcurrentHashMap<>();
    private TestResult total = TestResult.unfinished(0, 0);
    private volatile boolean closed;
    private final AtomicInteger deaths = new AtomicInteger();

    /**
     * @param beforeAction called before each action
     */
    SequenceRunner(
            TestContext context,
            TestScript script,
            String agent,
            ExplorationCoordinator exploration,
            ReproductionWriter reproductions,
            Runnable beforeAction) {
        findings = new FindingCollector<>((number, entry) -> reproductions.met(number, located(entry)));
        this.beforeAction = beforeAction;
        this.context = context;
        this.script = script;
        this.agent = agent;
        this.exploration = exploration;
        merger = new EpisodeEventMerger(context::send);
    }

    /**
     * @param opened a fresh world that is already open in the game, if there is one
     */
    void playAll(GameHandle game, @Nullable Session opened) {
        try {
            for (Session fresh = opened; !closed && (fresh != null || game.canRenew()); fresh = null) {
                OptionalInt number = exploration.next();
                if (number.isEmpty()) {
                    return;
                }
                try {
                    play(game, fresh == null ? game.open(script.options(), context.seed()) : fresh, number.getAsInt());
                } finally {
                    exploration.finish();
                }
            }
        } catch (GameException fault) {
            game.spoil();
            stop(Failure.outsideGame(
                    Episode.kindOf(fault),
                    "for a fresh world, " + fault.getMessage(),
                    context.test().source()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            // The other explorers must not go on without this one.
            exploration.stop();
            throw e;
        }
    }

    /** Prevents further sequences from starting. */
    void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    private synchronized void stop(Failure failure) {
        total = total.failing(failure);
        exploration.stop();
    }

    private void play(GameHandle game, Session session, int number) {
        TestCase test = context.test();
        EpisodeEventMerger.EpisodeEvents episodeEvents = merger.episodeEvents("sequence " + number);
        boolean pictured = game.offer().has(Capability.SCREENSHOT);
        ExplorationSequence sequence = new ExplorationSequence(
                exploration,
                number,
                episodeEvents.andThen(choice -> beforeAction.run()),
                state -> pictured ? picture(session, state) : "",
                test.sut().fresh());
        FailureAttribution attribution = new FailureAttribution();
        Consumer<BugOccurrence> occurrences = occurrence -> {
            findings.add(
                    occurrence,
                    () -> new Discovery(sequence.history(session.arena().body()), episodeEvents));
            if (occurrence.endsPlay()) {
                sequence.abort(occurrence, occurrence.place() == null && attribution.followsAction());
            }
        };
        EpisodeSpec spec = new EpisodeSpec(
                List.of(new AgentAssignment(agent, sequence.goal())),
                script.setup() == null ? null : new Budget(test.budget(), script.setup()),
                List.of(),
                Long.MAX_VALUE,
                context.left(),
                test.trace(),
                test.source(),
                new EpisodeOracles(context, game, session, findings, occurrences)
                        .watchers(EpisodeOracles.oracles(script), attribution, scope -> sequence),
                script.extensions());
        TestResult result;
        try {
            result = Episode.play(
                    spec,
                    game.offer(),
                    session,
                    new SplittableRandom(context.seed() + number).nextLong(),
                    episodeEvents);
        } finally {
            episodeEvents.end();
        }
        result = EpisodeOracles.confirmAlive(result, session, agent, test.source());
        if (result.brokeDown()) {
            game.spoil();
        }
        for (Failure failure : result.failures()) {
            Failure withLog = failure.kind().isBreakdown() ? failure.withLog(game.tail()) : failure;
            Optional<BugOccurrence> occurrence =
                    attribution.occurrenceOf(withLog).filter(any -> sequence.hasBegun());
            occurrence.ifPresentOrElse(occurrences, () -> handleNonBug(withLog, sequence));
        }
        synchronized (this) {
            total = total.plus(result.with(List.of(), result.warnings()));
        }
    }

    /** Handles a failure that is no bug. Dying is normal in most games, but a fault in the spec or its setup would recur in every sequence, so it stops the test. */
    private void handleNonBug(Failure failure, ExplorationSequence sequence) {
        if (sequence.hasBegun() && failure.kind() == Failure.Kind.GOAL) {
            context.warn("a sequence ended early: " + failure.message());
        } else if (!sequence.hasBegun() || failure.kind() != Failure.Kind.DIED) {
            stop(failure);
        } else {
            deaths.incrementAndGet();
        }
    }

    int deaths() {
        return deaths.get();
    }

    private String picture(Session session, int state) {
        String file = "state-" + state + ".png";
        if (pictures.size() < MOST_PICTURES && pictures.putIfAbsent(state, "") == null) {
            session.screenshot(agent).ifPresent(png -> {
                context.send(new Event.Picture("", file, png));
                pictures.put(state, file);
            });
        }
        return pictures.getOrDefault(state, "");
    }

    /** The combined result. Call this after the last sequence. */
    synchronized TestResult total() {
        merger.end();
        return total;
    }

    List<FindingCollector.Entry<ActionHistory>> met() {
        return findings.entries().stream().map(SequenceRunner::located).toList();
    }

    /** Shifts the failure to its cycle in the trace. */
    private static FindingCollector.Entry<ActionHistory> located(FindingCollector.Entry<Discovery> entry) {
        BugOccurrence first = entry.first();
        Failure shifted = first.failure().laterBy(entry.context().episodeEvents.firstCycle());
        return new FindingCollector.Entry<>(first.with(shifted), entry.context().history, entry.count());
    }

    List<Failure> vacuous() {
        return findings.vacuous(EpisodeOracles.oracles(script));
    }
}
