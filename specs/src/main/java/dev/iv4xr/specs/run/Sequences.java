package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Mission;
import dev.iv4xr.engine.episode.Part;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Expedition;
import dev.iv4xr.engine.exploration.Outing;
import dev.iv4xr.engine.exploration.Trail;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.oracle.Endings;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.Symptom;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays the sequences of one expedition, from any number of threads, and gathers what comes of them. */
final class Sequences {
    /** Later states of a large model get no screenshot. */
    private static final int MOST_PICTURES = 100;

    /** The context in which a bug was first met. */
    private record Occasion(Trail trail, Splicer.Strand strand) {}

    private final Stage stage;
    private final Script script;
    private final String agent;
    private final Expedition expedition;
    private final Splicer splicer;
    private final Runnable between;
    private final Findings<Occasion> findings;
    private final Map<Integer, String> pictures = new ConcurrentHashMap<>();
    private Result total = Result.unfinished(0, 0);
    private volatile boolean closed;
    private final AtomicInteger deaths = new AtomicInteger();

    /** @param between run before each action */
    Sequences(
            Stage stage, Script script, String agent, Expedition expedition, Reproducer reproducer, Runnable between) {
        findings = new Findings<>((number, entry) -> reproducer.met(number, placed(entry)));
        this.between = between;
        this.stage = stage;
        this.script = script;
        this.agent = agent;
        this.expedition = expedition;
        splicer = new Splicer(stage::send);
    }

    /** @param opened a fresh world of the lease, if it has one */
    void playAll(Lease lease, @Nullable Session opened) {
        try {
            for (Session fresh = opened; !closed && (fresh != null || lease.canRenew()); fresh = null) {
                OptionalInt number = expedition.next();
                if (number.isEmpty()) {
                    return;
                }
                try {
                    play(lease, fresh == null ? lease.open(script.options(), stage.seed()) : fresh, number.getAsInt());
                } finally {
                    expedition.finish();
                }
            }
        } catch (GameException fault) {
            lease.spoil();
            stop(Failure.outsideGame(
                    Episode.kindOf(fault),
                    "for a fresh world, " + fault.getMessage(),
                    stage.test().source()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            // The other explorers must not go on without this one.
            expedition.stop();
            throw e;
        }
    }

    /** No explorer joins in from now on. */
    void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    private synchronized void stop(Failure failure) {
        total = total.failing(failure);
        expedition.stop();
    }

    private void play(Lease lease, Session session, int number) {
        TestCase test = stage.test();
        Splicer.Strand strand = splicer.strand("sequence " + number);
        boolean pictured = lease.offer().has(Capability.SCREENSHOT);
        Outing outing = new Outing(
                expedition,
                number,
                strand.andThen(choice -> between.run()),
                state -> pictured ? picture(session, state) : "",
                test.sut().fresh());
        Endings endings = new Endings();
        Consumer<Symptom> symptoms = symptom -> {
            findings.add(
                    symptom, () -> new Occasion(outing.trail(session.arena().body()), strand));
            if (symptom.derails()) {
                outing.derail(symptom, symptom.place() == null && endings.followsAction());
            }
        };
        Mission mission = new Mission(
                List.of(new Part(agent, null, false, outing.goal())),
                script.setup() == null ? null : new Budget(test.budget(), script.setup()),
                List.of(),
                Long.MAX_VALUE,
                stage.left(),
                test.trace(),
                test.source(),
                new Judging(stage, lease, session, findings, symptoms)
                        .watchers(Judging.oracles(script), endings, scope -> outing),
                script.temperament());
        Result result;
        try {
            result = Episode.play(mission, session, new SplittableRandom(stage.seed() + number).nextLong(), strand);
        } finally {
            strand.end();
        }
        result = Judging.confirmAlive(result, session, agent, test.source());
        if (result.brokeDown()) {
            lease.spoil();
        }
        for (Failure failure : result.failures()) {
            Failure told = failure.kind().isBreakdown() ? failure.withLog(lease.tail()) : failure;
            Optional<Symptom> symptom = endings.symptomOf(told).filter(any -> outing.hasBegun());
            symptom.ifPresentOrElse(symptoms, () -> excuse(told, outing));
        }
        synchronized (this) {
            total = total.plus(result.with(List.of(), result.warnings()));
        }
    }

    /** Death is part of most games. What is wrong with the spec or its setup would be so in every sequence. */
    private void excuse(Failure failure, Outing outing) {
        if (outing.hasBegun() && failure.kind() == Failure.Kind.GOAL) {
            stage.warn("a sequence ended early: " + failure.message());
        } else if (!outing.hasBegun() || failure.kind() != Failure.Kind.DIED) {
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
                stage.send(new Event.Picture("", file, png));
                pictures.put(state, file);
            });
        }
        return pictures.getOrDefault(state, "");
    }

    /** Once all have been played. */
    synchronized Result total() {
        splicer.end();
        return total;
    }

    List<Findings.Entry<Trail>> met() {
        return findings.entries().stream().map(Sequences::placed).toList();
    }

    /** With the cycle that the trace has for it. */
    private static Findings.Entry<Trail> placed(Findings.Entry<Occasion> entry) {
        Symptom first = entry.first();
        Failure shifted = first.failure().laterBy(entry.context().strand.firstCycle());
        return new Findings.Entry<>(first.with(shifted), entry.context().trail, entry.count());
    }

    List<Failure> vacuous() {
        return findings.vacuous(Judging.oracles(script));
    }
}
