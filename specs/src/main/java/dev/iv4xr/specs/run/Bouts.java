package dev.iv4xr.specs.run;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Trail;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Sequence;
import dev.iv4xr.engine.goal.Step;
import dev.iv4xr.engine.learning.Blanks;
import dev.iv4xr.engine.learning.Learner;
import dev.iv4xr.engine.learning.Manner;
import dev.iv4xr.engine.learning.Score;
import dev.iv4xr.engine.learning.Task;
import dev.iv4xr.engine.oracle.Endings;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.Symptom;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Plays the episodes of a test that learns, one after another, and gathers the bugs that they meet. */
final class Bouts {

    /**
     * @param label such as "episode 3"
     * @param strand where it goes in the trace; null if it does not
     */
    private record Occasion(Trail trail, String label, Splicer.@Nullable Strand strand) {}

    /** What follows the learner's last action in a trial. */
    interface Sequel {
        Goal after(Score score);
    }

    final Blanks blanks;
    private final Stage stage;
    private final Lease lease;
    private final Script script;
    private final Task task;
    private final String agent;
    private final Splicer splicer;
    private final Findings<Occasion> findings;
    private final SplittableRandom seeds;
    private @Nullable Session unused;
    private Result total = Result.unfinished(0, 0);
    private boolean stopped;

    /** @param first a fresh world of the lease */
    Bouts(Stage stage, Lease lease, Script script, Task task, String agent, Session first, Reproducer reproducer) {
        this.stage = stage;
        this.lease = lease;
        this.script = script;
        this.task = task;
        this.agent = agent;
        unused = first;
        blanks = new Blanks(task);
        splicer = new Splicer(stage::send);
        seeds = new SplittableRandom(stage.seed());
        findings = new Findings<>((number, entry) -> reproducer.met(number, placed(entry)));
    }

    /** Whether something has happened that would in every episode, or after which none can be played. */
    boolean isStopped() {
        return stopped;
    }

    void stop(Failure failure) {
        total = total.failing(failure);
        stopped = true;
    }

    /**
     * Empty if it was not played to its end.
     *
     * @param sequel null unless it is a trial, which alone is traced and has the test's properties
     */
    Optional<Learner> play(String label, Manner manner, @Nullable Sequel sequel) {
        TestCase test = stage.test();
        if (stage.left().isZero()) {
            stop(Failure.outsideGame(
                    Failure.Kind.TIMEOUT,
                    "before " + label + ", the test ran past its timeout of " + Numbers.seconds(test.timeout()),
                    test.source()));
            return Optional.empty();
        }
        try {
            Session session = unused == null ? lease.open(script.options(), stage.seed()) : unused;
            unused = null;
            return new Bout(session, label, manner, sequel).play();
        } catch (GameException fault) {
            lease.spoil();
            stop(Failure.outsideGame(Episode.kindOf(fault), "for " + label + ", " + fault.getMessage(), test.source()));
            return Optional.empty();
        }
    }

    /** One episode. */
    private final class Bout {
        private final Session session;
        private final String label;
        private final Manner manner;
        private final @Nullable Sequel sequel;
        private final Splicer.@Nullable Strand strand;
        private final Endings endings = new Endings();
        private @Nullable Learner learner;

        Bout(Session session, String label, Manner manner, @Nullable Sequel sequel) {
            this.session = session;
            this.label = label;
            this.manner = manner;
            this.sequel = sequel;
            strand = sequel == null ? null : splicer.strand(label);
        }

        Optional<Learner> play() {
            TestCase test = stage.test();
            Goal learning = new Step(label, null, null, scope -> {
                // The trainer keeps the names of all actions on offer with each step, so they must be shared.
                learner = new Learner(
                        task,
                        manner,
                        test.budget(),
                        name -> stage.secrets().mask(name).intern(),
                        scope);
                return learner;
            });
            Mission mission = new Mission(
                    List.of(new Part(agent, null, false, new Sequence(List.of(learning, this::conclude)))),
                    script.setup() == null ? null : new Budget(test.budget(), script.setup()),
                    strand == null ? List.of() : test.properties(),
                    Long.MAX_VALUE,
                    stage.left(),
                    strand == null ? Map.of() : test.trace(),
                    test.source(),
                    new Judging(stage, lease, session, findings, this::note).watchers(Judging.oracles(script), endings),
                    script.temperament());
            Result result;
            try {
                result = Episode.play(mission, session, seeds.nextLong(), strand == null ? event -> {} : strand);
            } finally {
                if (strand != null) {
                    strand.end();
                }
            }
            result = Judging.confirmAlive(result, session, agent, test.source());
            if (result.brokeDown()) {
                lease.spoil();
                stopped = true;
            }
            total = total.plus(result.with(List.of(), strand == null ? List.of() : result.warnings()));
            result.failures().forEach(this::judge);
            return Optional.ofNullable(learner).filter(played -> played.score() != null);
        }

        private Attempt conclude(Scope scope) {
            Learner played = Objects.requireNonNull(learner);
            blanks.note(scope, played.trail());
            return (sequel == null ? Goal.SUCCEED : sequel.after(Objects.requireNonNull(played.score()))).start(scope);
        }

        private void note(Symptom symptom) {
            findings.add(
                    symptom,
                    () -> new Occasion(
                            learner == null
                                    ? new Trail(
                                            List.of(), -1, 0, session.arena().body())
                                    : learner.trail(),
                            label,
                            strand));
            if (learner != null && symptom.derails()) {
                learner.derail();
            }
        }

        /** What the learner's own actions bring to light is a finding. Anything else is the test's verdict. */
        private void judge(Failure failure) {
            Failure told = failure.kind().isBreakdown() ? failure.withLog(lease.tail()) : failure;
            boolean byLearner = learner != null
                    && (learner.score() == null
                            || (sequel == null && told.kind().isBreakdown()));
            endings.symptomOf(told)
                    .filter(any -> byLearner)
                    .ifPresentOrElse(this::note, () -> stop(placed(told, label, strand)));
        }
    }

    /** With the cycle that the trace has for it, or else with the episode that its cycle counts in. */
    private Failure placed(Failure failure, String label, Splicer.@Nullable Strand strand) {
        Failure shifted = strand == null ? failure : failure.laterBy(strand.firstCycle());
        // An episode is given what is left of the time, and would name that.
        String message = failure.message()
                .replaceFirst(
                        "(?<=^the test ran past its timeout of )[\\d.]+ s",
                        Numbers.seconds(stage.test().timeout()));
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

    private Findings.Entry<Trail> placed(Findings.Entry<Occasion> entry) {
        Occasion occasion = entry.context();
        return new Findings.Entry<>(
                entry.first().with(placed(entry.first().failure(), occasion.label, occasion.strand)),
                occasion.trail,
                entry.count());
    }

    /** Once all have been played. */
    Result total() {
        splicer.end();
        return total;
    }

    List<Findings.Entry<Trail>> met() {
        return findings.entries().stream().map(this::placed).toList();
    }

    List<Failure> vacuous() {
        return findings.vacuous(Judging.oracles(script));
    }
}
