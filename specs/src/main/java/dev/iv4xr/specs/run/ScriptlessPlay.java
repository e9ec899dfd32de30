package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Brief;
import dev.iv4xr.engine.exploration.Expedition;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.specs.language.Shapes;
import dev.iv4xr.specs.plan.Mode;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.written.Template;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Plays a scriptless test: its sequences, on as many games as there are jobs to spare, and then its reproductions. */
final class ScriptlessPlay {
    private static final long POLL_MILLIS = 100;

    private final Stage stage;
    private final TestCase test;
    private final Script script;
    private final Brief brief;

    ScriptlessPlay(Stage stage, Script script, Mode.Scriptless mode) {
        this.stage = stage;
        this.script = script;
        test = stage.test();
        brief = mode.brief();
    }

    Result play(Lease lease) {
        Session first = lease.open(script.options(), stage.seed());
        String agent = script.cast(first.arena().agents(), test).get(0).agent();
        Template template = Templates.full(stage, script, agent);
        Modelling modelling = new Modelling(stage, script, template);
        // The rest of the time is for the reproductions.
        Duration duration =
                Objects.requireNonNullElse(brief.duration(), test.timeout().dividedBy(2));
        Expedition expedition = new Expedition(brief, modelling.model, test.budget(), duration);
        Reproducer reproducer = new Reproducer(stage, lease, script, template);
        Sequences sequences = new Sequences(stage, script, agent, expedition, reproducer, modelling::saveNowAndThen);
        stage.send(Templates.origin(stage, script));

        List<CompletableFuture<Void>> others = IntStream.range(
                        1, test.sut().lane().isEmpty() ? stage.games().jobs() : 1)
                .mapToObj(job -> CompletableFuture.runAsync(() -> help(sequences), this::onThread))
                .toList();
        try {
            sequences.playAll(lease, first);
        } finally {
            sequences.close();
            others.forEach(CompletableFuture::join);
        }
        Result result = modelling.conclude(sequences.total(), expedition.coverage());
        result = result.plus(
                List.of(),
                List.of(),
                Shapes.numbers(
                        "sequences",
                        expedition.sequences(),
                        "actions",
                        expedition.actions(),
                        "deaths",
                        sequences.deaths()));
        if (expedition.isOutOfTime() && brief.duration() == null) {
            stage.warn("it stopped exploring after half of its timeout; 'duration' sets that time");
        }
        modelling.model.chart().restless().stream()
                .filter(fact -> !fact.entity().equals(Fact.GAME))
                .limit(5)
                .forEach(
                        fact -> stage.warn(
                                fact
                                        + " changed with no interaction, so the model leaves it out; if that was a late effect, raise 'settle'"));
        return Judging.conclude(
                result, reproducer.findings(sequences.met(), modelling.model.chart()), vacuous(sequences, expedition));
    }

    private void onThread(Runnable work) {
        Thread thread = new Thread(work, "explorer");
        thread.setDaemon(true);
        thread.start();
    }

    /** Joins in once no other test needs the job. */
    private void help(Sequences sequences) {
        Semaphore spare = stage.games().spareJobs();
        try {
            while (!spare.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                if (sequences.isClosed()) {
                    return;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        Lease lease = stage.lease();
        try {
            sequences.playAll(lease, null);
        } finally {
            lease.release();
            spare.release();
        }
    }

    private List<Failure> vacuous(Sequences sequences, Expedition expedition) {
        List<Failure> failures = new ArrayList<>();
        if (!expedition.hasActed() && !brief.mayBeVacuous()) {
            failures.add(Failure.outsideGame(
                    Failure.Kind.VACUOUS,
                    (expedition.isOver()
                                    ? "its budget or its time ran out before the first action was done"
                                    : sequences.deaths() > 0
                                            ? "the agent died each time before its first action was done"
                                            : "there was no action to take")
                            + ", so it tested nothing; add may-be-vacuous: true if that is fine",
                    test.source()));
        }
        expedition
                .unknownNames()
                .forEach(name -> failures.add(Failure.outsideGame(
                        Failure.Kind.VACUOUS,
                        "nothing seen has the property '" + name + "' of its abstraction",
                        test.source())));
        expedition.idleRules().forEach(name -> stage.warn("the rule '" + name + "' never gave an action"));
        expedition.failingRules().forEach(name -> stage.warn("the action of the rule '" + name + "' never succeeded"));
        failures.addAll(sequences.vacuous());
        return failures;
    }
}
