package dev.iv4xr.scriptless;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.model.Screen;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FailureAttribution;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeSeries;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.scriptless.explorer.ExplorationCoordinator;
import dev.iv4xr.scriptless.explorer.ExplorationSequence;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays the sequences of a scriptless test, from any number of threads, each in a fresh world. */
final class SequenceRunner {
    /** Later states of a large model get no screenshot. */
    private static final int MAX_PICTURES = 100;

    private final TestContext context;

    private final String agent;
    private final ExplorationCoordinator exploration;
    private final EpisodeSeries series;
    private final Runnable beforeAction;

    private final Map<Integer, String> pictures = new ConcurrentHashMap<>();

    private volatile boolean closed;

    /** @param beforeAction called before each action */
    SequenceRunner(
            TestContext context,
            String agent,
            ExplorationCoordinator exploration,
            EpisodeSeries series,
            Runnable beforeAction) {

        this.beforeAction = beforeAction;
        this.context = context;

        this.agent = agent;
        this.exploration = exploration;
        this.series = series;
    }

    /**
     * @param opened a fresh world that is already open in the game, if there is one
     * @param sector the ground to explore first
     */
    void playAll(GameHandle game, @Nullable Session opened, Sector sector) {
        try {
            for (Session fresh = opened; !closed && (fresh != null || game.canRenew()); fresh = null) {
                OptionalInt number = exploration.next();
                if (number.isEmpty()) {
                    return;
                }
                try {
                    play(
                            game,
                            fresh == null ? game.open(context.script().options(), context.seed()) : fresh,
                            number.getAsInt(),
                            sector);
                } finally {
                    exploration.finish();
                }
            }
        } catch (GameException fault) {
            game.markBroken();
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

    private void stop(Failure failure) {
        series.fail(failure);
        exploration.stop();
    }

    private void play(GameHandle game, Session session, int number, Sector sector) {

        EpisodeEventMerger.EpisodeEvents episodeEvents = series.trace();
        boolean pictured = game.offer().has(Capability.SCREENSHOT);
        ExplorationSequence sequence = new ExplorationSequence(
                exploration,
                number,
                episodeEvents.andThen(choice -> beforeAction.run()),
                state -> pictured ? picture(session, state) : "",
                context.test().sut().fresh(),
                sector);
        FailureAttribution attribution = new FailureAttribution();
        Consumer<BugOccurrence> occurrences = occurrence -> {
            series.found(
                    occurrence,
                    () -> sequence.history(session.arena().body()),
                    failure -> failure.laterBy(episodeEvents.firstCycle()));
            if (occurrence.endsPlay()) {
                sequence.abort(occurrence, occurrence.place() == null && attribution.followsAction());
            }
        };
        long seed = new SplittableRandom(context.seed() + number).nextLong()
                + context.test().sector().index();
        EpisodeSeries.Task task = new EpisodeSeries.Task(sequence.goal(), List.of(), seed, episodeEvents, occurrences);
        TestResult result = series.play(game, session, task, attribution, scope -> sequence);
        for (Failure failure : result.failures()) {
            if (sequence.hasBegun() && attribution.isQuit(failure)) {
                if (!sequence.noteQuit()) {
                    context.warn("the game exited with code 0 during '" + String.join(" > ", failure.goals())
                            + "', which counts as a way to quit");
                }
                continue;
            }
            if (failure.kind() == Failure.Kind.CRASH
                    && failure.exitCode().isEmpty()
                    && !game.canRestart()
                    && attribution.followsInput()) {
                context.warn(
                        "a joined game's exit code is not known, so a way to quit counts as a crash; if that is what it was, name it under 'avoid'");
            }
            attribution
                    .occurrenceOf(failure)
                    .filter(any -> sequence.hasBegun())
                    .ifPresentOrElse(occurrences, () -> handleNonBug(failure, sequence, Screen.matterIn(game.offer())));
        }
    }

    /**
     * Handles a failure that is no bug. Dying is normal in most games, but a fault in the spec or its setup would recur
     * in every sequence, so it stops the test.
     *
     * @param hasScreens whether the explorer plays on after a death, and so has counted it already
     */
    private void handleNonBug(Failure failure, ExplorationSequence sequence, boolean hasScreens) {
        if (sequence.hasBegun() && failure.kind() == Failure.Kind.GOAL) {
            context.warn("a sequence ended early: " + failure.message());
        } else if (!sequence.hasBegun() || failure.kind() != Failure.Kind.DIED) {
            stop(failure);
        } else if (!hasScreens) {
            exploration.noteDeath();
        }
    }

    private String picture(Session session, int state) {
        String file = "state-" + state + ".png";
        if (pictures.size() < MAX_PICTURES && pictures.putIfAbsent(state, "") == null) {
            session.screenshot(agent).ifPresent(png -> {
                context.send(new Event.Picture("", file, png));
                pictures.put(state, file);
            });
        }
        return pictures.getOrDefault(state, "");
    }
}
