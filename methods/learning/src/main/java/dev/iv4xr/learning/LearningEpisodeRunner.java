package dev.iv4xr.learning;

import dev.iv4xr.engine.actions.ActionHistory;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.AgentAssignment;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.EpisodeSpec;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.NamedGoal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FailureAttribution;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.learning.qlearning.ActionSelector;
import dev.iv4xr.learning.qlearning.EpisodeScore;
import dev.iv4xr.learning.qlearning.LearningEpisode;
import dev.iv4xr.learning.qlearning.LearningTask;
import dev.iv4xr.learning.qlearning.UnmetReferences;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.driver.EpisodeOracles;
import dev.iv4xr.runner.driver.ReproductionWriter;
import dev.iv4xr.runner.events.EpisodeEventMerger;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.plan.TestScript;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays the episodes of a {@code learn} test one after another, and collects the bugs that they find. */
final class LearningEpisodeRunner {

    /**
     * Where a bug was first found.
     *
     * @param label such as "episode 3"
     *
     * @param episodeEvents the episode's part of the trace; null if it is not traced
     */
    private record Discovery(
            ActionHistory history, String label, EpisodeEventMerger.@Nullable EpisodeEvents episodeEvents) {}

    /** Gives the goal to play after the last action of a trial. */
    interface AfterTrial {
        Goal after(EpisodeScore score);
    }

    final UnmetReferences unmet;
    private final TestContext context;
    private final GameHandle game;
    private final TestScript script;
    private final LearningTask task;
    private final String agent;
    private final EpisodeEventMerger merger;
    private final FindingCollector<Discovery> findings;
    private final SplittableRandom seeds;
    private @Nullable Session unused;
    private TestResult total = TestResult.unfinished(0, 0);
    private boolean stopped;

    /**
     * @param first a fresh world that is already open in the game
     */
    LearningEpisodeRunner(
            TestContext context,
            GameHandle game,
            TestScript script,
            LearningTask task,
            String agent,
            Session first,
            ReproductionWriter reproductions) {
        this.context = context;
        this.game = game;
        this.script = script;
        this.task = task;
        this.agent = agent;
        unused = first;
        unmet = new UnmetReferences(task);
        merger = new EpisodeEventMerger(context::send);
        seeds = new SplittableRandom(context.seed());
        findings = new FindingCollector<>((number, entry) -> reproductions.met(number, located(entry)));
    }

    /** Whether a failure has occurred that would recur in every episode, or that prevents further ones. */
    boolean isStopped() {
        return stopped;
    }

    void stop(Failure failure) {
        total = total.failing(failure);
        stopped = true;
    }

    /**
     * Returns empty if the episode was not played to its end.
     *
     * @param afterTrial null unless this is a trial. Only trials are traced and check the test's properties.
     */
    Optional<LearningEpisode> play(String label, ActionSelector selector, @Nullable AfterTrial afterTrial) {
        TestCase test = context.test();
        if (context.left().isZero()) {
            stop(Failure.outsideGame(
                    Failure.Kind.TIMEOUT,
                    "before " + label + ", the test ran past its timeout of " + Numbers.seconds(test.timeout()),
                    test.source()));
            return Optional.empty();
        }
        try {
            Session session = unused == null ? game.open(script.options(), context.seed()) : unused;
            unused = null;
            return new TrainingEpisode(session, label, selector, afterTrial).play();
        } catch (GameException fault) {
            game.spoil();
            stop(Failure.outsideGame(Episode.kindOf(fault), "for " + label + ", " + fault.getMessage(), test.source()));
            return Optional.empty();
        }
    }

    private final class TrainingEpisode {
        private final Session session;
        private final String label;
        private final ActionSelector selector;
        private final @Nullable AfterTrial afterTrial;
        private final EpisodeEventMerger.@Nullable EpisodeEvents episodeEvents;
        private final FailureAttribution attribution = new FailureAttribution();
        private @Nullable LearningEpisode episode;

        TrainingEpisode(Session session, String label, ActionSelector selector, @Nullable AfterTrial afterTrial) {
            this.session = session;
            this.label = label;
            this.selector = selector;
            this.afterTrial = afterTrial;
            episodeEvents = afterTrial == null ? null : merger.episodeEvents(label);
        }

        Optional<LearningEpisode> play() {
            TestCase test = context.test();
            Goal learning = new NamedGoal(label, null, null, scope -> {
                // The learner keeps the names of all available actions with each step, so they are
                // interned.
                episode = new LearningEpisode(
                        task,
                        selector,
                        test.budget(),
                        name -> context.secrets().mask(name).intern(),
                        scope);
                return episode;
            });
            EpisodeSpec spec = new EpisodeSpec(
                    List.of(new AgentAssignment(agent, new Sequence(List.of(learning, this::conclude)))),
                    script.setup() == null ? null : new Budget(test.budget(), script.setup()),
                    episodeEvents == null ? List.of() : test.properties(),
                    Long.MAX_VALUE,
                    context.left(),
                    episodeEvents == null ? Map.of() : test.trace(),
                    test.source(),
                    new EpisodeOracles(context, game, session, findings, this::note)
                            .watchers(EpisodeOracles.oracles(script), attribution),
                    script.extensions());
            TestResult result;
            try {
                result = Episode.play(
                        spec,
                        game.offer(),
                        session,
                        seeds.nextLong(),
                        episodeEvents == null ? event -> {} : episodeEvents);
            } finally {
                if (episodeEvents != null) {
                    episodeEvents.end();
                }
            }
            result = EpisodeOracles.confirmAlive(result, session, agent, test.source());
            if (result.brokeDown()) {
                game.spoil();
                stopped = true;
            }
            total = total.plus(result.with(List.of(), episodeEvents == null ? List.of() : result.warnings()));
            result.failures().forEach(this::judge);
            return Optional.ofNullable(episode).filter(played -> played.score() != null);
        }

        private GoalAttempt conclude(GoalScope scope) {
            LearningEpisode played = Objects.requireNonNull(episode);
            unmet.note(scope, played.history());
            return (afterTrial == null ? Goal.SUCCEED : afterTrial.after(Objects.requireNonNull(played.score())))
                    .start(scope);
        }

        private void note(BugOccurrence occurrence) {
            findings.add(
                    occurrence,
                    () -> new Discovery(
                            episode == null
                                    ? new ActionHistory(
                                            List.of(), -1, 0, session.arena().body())
                                    : episode.history(),
                            label,
                            episodeEvents));
            if (episode != null && occurrence.endsPlay()) {
                episode.abort();
            }
        }

        /** A failure caused by the learner's own actions becomes a finding. Any other failure ends the test. */
        private void judge(Failure failure) {
            Failure withLog = failure.kind().isBreakdown() ? failure.withLog(game.tail()) : failure;
            boolean byLearner = episode != null
                    && (episode.score() == null
                            || (afterTrial == null && withLog.kind().isBreakdown()));
            attribution
                    .occurrenceOf(withLog)
                    .filter(any -> byLearner)
                    .ifPresentOrElse(this::note, () -> stop(located(withLog, label, episodeEvents)));
        }
    }

    /** Shifts the failure to its cycle in the trace, or else names the episode that its cycle is counted in. */
    private Failure located(Failure failure, String label, EpisodeEventMerger.@Nullable EpisodeEvents episodeEvents) {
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
                shifted.log(),
                shifted.unanswered());
    }

    private FindingCollector.Entry<ActionHistory> located(FindingCollector.Entry<Discovery> entry) {
        Discovery discovery = entry.context();
        return new FindingCollector.Entry<>(
                entry.first().with(located(entry.first().failure(), discovery.label, discovery.episodeEvents)),
                discovery.history,
                entry.count());
    }

    /** The combined result. Call this after the last episode. */
    TestResult total() {
        merger.end();
        return total;
    }

    List<FindingCollector.Entry<ActionHistory>> met() {
        return findings.entries().stream().map(this::located).toList();
    }

    List<Failure> vacuous() {
        return findings.vacuous(EpisodeOracles.oracles(script));
    }
}
