package dev.iv4xr.learning;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FailureAttribution;
import dev.iv4xr.engine.temporal.TemporalProperty;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.learning.qlearning.EpisodeScore;
import dev.iv4xr.learning.qlearning.LearningActionSelector;
import dev.iv4xr.learning.qlearning.LearningEpisode;
import dev.iv4xr.learning.qlearning.LearningTask;
import dev.iv4xr.learning.qlearning.UnseenNames;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeSeries;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.specs.plan.TestCase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays the episodes of a {@code learn} test one after another, until one fails the test. */
final class LearningEpisodeRunner {

    /** Gives the goal to play after the last action of a trial. */
    interface AfterTrial {
        Goal after(EpisodeScore score);
    }

    final UnseenNames unmet;
    private final TestContext context;
    private final GameHandle game;
    private final LearningTask task;
    private final EpisodeSeries series;
    private final SplittableRandom seeds;
    private @Nullable Session unused;

    private boolean stopped;

    /** @param first a fresh world that is already open in the game */
    LearningEpisodeRunner(
            TestContext context, GameHandle game, LearningTask task, Session first, EpisodeSeries series) {
        this.context = context;
        this.game = game;

        this.task = task;
        this.series = series;
        unused = first;
        unmet = new UnseenNames(task);

        seeds = new SplittableRandom(context.seed());
    }

    /** Whether a failure has occurred that would recur in every episode, or that prevents further ones. */
    boolean isStopped() {
        return stopped;
    }

    void stop(Failure failure) {
        series.fail(failure);
        stopped = true;
    }

    /**
     * Returns empty if the episode was not played to its end.
     *
     * @param afterTrial null unless this is a trial. Only trials are traced and check the test's properties.
     */
    Optional<LearningEpisode> play(String label, LearningActionSelector selector, @Nullable AfterTrial afterTrial) {
        TestCase test = context.test();
        if (context.timeLeft().isZero()) {
            stop(Failure.outsideGame(
                    Failure.Kind.TIMEOUT,
                    "before " + label + ", the test ran past its timeout of " + Numbers.seconds(test.timeout()),
                    test.source()));
            return Optional.empty();
        }
        try {
            Session session = unused == null ? game.open(context.script().options(), context.seed()) : unused;
            unused = null;
            return new SingleEpisode(session, label, selector, afterTrial).play();
        } catch (GameException fault) {
            game.markBroken();
            stop(Failure.outsideGame(Episode.kindOf(fault), "for " + label + ", " + fault.getMessage(), test.source()));
            return Optional.empty();
        }
    }

    private final class SingleEpisode {
        private final Session session;
        private final String label;
        private final LearningActionSelector selector;
        private final @Nullable AfterTrial afterTrial;
        private final EpisodeEventMerger.@Nullable EpisodeEvents episodeEvents;
        private final FailureAttribution attribution = new FailureAttribution();
        private @Nullable LearningEpisode episode;

        SingleEpisode(Session session, String label, LearningActionSelector selector, @Nullable AfterTrial afterTrial) {
            this.session = session;
            this.label = label;
            this.selector = selector;
            this.afterTrial = afterTrial;
            episodeEvents = afterTrial == null ? null : series.trace();
        }

        Optional<LearningEpisode> play() {
            TestCase test = context.test();
            Goal learning = new NamedGoal(label, null, null, scope -> {
                // The learner keeps the names of all available actions with each step, so intern them.
                episode = new LearningEpisode(
                        task,
                        selector,
                        test.budget(),
                        name -> context.secrets().mask(name).intern(),
                        scope);
                return episode;
            });
            Goal goal = new Sequence(List.of(learning, this::conclude));
            List<TemporalProperty> properties = afterTrial == null ? List.of() : test.properties();
            TestResult result = series.play(
                    game,
                    session,
                    new EpisodeSeries.Task(goal, properties, seeds.nextLong(), episodeEvents, this::note),
                    attribution);
            // The learner may find a way to quit, which only ends its episode.
            List<Failure> failures = result.failures().stream()
                    .filter(failure ->
                            episode == null || afterTrial != null || !game.canRestart() || !attribution.isQuit(failure))
                    .toList();
            stopped |= failures.stream().anyMatch(failure -> failure.kind().isBreakdown());
            failures.forEach(this::judge);
            return Optional.ofNullable(episode).filter(played -> played.score() != null);
        }

        private GoalAttempt conclude(GoalScope scope) {
            LearningEpisode played = Objects.requireNonNull(episode);
            unmet.note(scope, played.history());
            return (afterTrial == null ? Goal.SUCCEED : afterTrial.after(Objects.requireNonNull(played.score())))
                    .start(scope);
        }

        private void note(BugOccurrence occurrence) {
            ActionHistory none =
                    new ActionHistory(List.of(), -1, 0, session.arena().body());
            series.found(occurrence, () -> episode == null ? none : episode.history(), this::located);
            if (episode != null && occurrence.endsPlay()) {
                episode.abort();
            }
        }

        /** A failure caused by the learner's own actions becomes a finding. Any other failure ends the test. */
        private void judge(Failure failure) {

            boolean byLearner = episode != null
                    && (episode.score() == null
                            || (afterTrial == null && failure.kind().isBreakdown()));
            attribution
                    .occurrenceOf(failure)
                    .filter(any -> byLearner)
                    .ifPresentOrElse(this::note, () -> stop(located(failure)));
        }

        /** Shifts the failure to its cycle in the trace, or else names the episode that its cycle is counted in. */
        private Failure located(Failure failure) {
            Failure shifted = episodeEvents == null ? failure : failure.laterBy(episodeEvents.firstCycle());
            // An episode's timeout is the time that was left, but the message should give the test's.
            String message = failure.message()
                    .replaceFirst(
                            "(?<=^the test ran past its timeout of )[\\d.]+ s",
                            Numbers.seconds(context.test().timeout()));
            return new Failure(
                    shifted.kind(),
                    message,
                    shifted.source(),
                    shifted.goals().isEmpty() ? List.of(label) : shifted.goals(),
                    shifted.values(),
                    shifted.cycle(),
                    shifted.position(),
                    shifted.space(),
                    shifted.log(),
                    shifted.exitCode(),
                    shifted.unanswered());
        }
    }
}
