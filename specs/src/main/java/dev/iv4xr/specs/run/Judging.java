package dev.iv4xr.specs.run;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.episode.Watcher;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.oracle.Bench;
import dev.iv4xr.engine.oracle.Findings;
import dev.iv4xr.engine.oracle.LogEntry;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.engine.oracle.Symptom;
import dev.iv4xr.specs.plan.Script;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The oracles' bench in one world.
 *
 * @param symptoms told of each as it is met
 */
record Judging(Stage stage, Lease lease, Session session, Findings<?> findings, Consumer<Symptom> symptoms)
        implements Bench {
    static List<Oracle> oracles(Script script) {
        return script.oracles().stream()
                .flatMap(declared -> Stream.ofNullable(declared.oracle()))
                .toList();
    }

    List<Watcher.Factory> watchers(List<Oracle> oracles, Watcher.Factory... more) {
        return Stream.concat(Stream.of(more), oracles.stream().map(oracle -> oracle.on(this)))
                .toList();
    }

    /** A result with the findings among its failures and warnings, and the oracles that tested nothing. */
    static Result conclude(Result result, List<Finding> findings, List<Failure> vacuous) {
        Result concluded = result.concluded(findings);
        return concluded.passed() ? concluded.with(vacuous, concluded.warnings()) : concluded;
    }

    /** The last action may be the very one that brings the game down. */
    static Result confirmAlive(Result result, Session session, String agent, Source test) {
        try {
            if (!result.brokeDown()) {
                session.observe(agent);
            }
            return result;
        } catch (GameException fault) {
            return result.failing(
                    Failure.outsideGame(Episode.kindOf(fault), "after the last cycle, " + fault.getMessage(), test));
        }
    }

    @Override
    public List<LogEntry> log() {
        return lease.takeLog();
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return session.screenshot(agent);
    }

    @Override
    public void keep(Event.Picture picture) {
        stage.keep(picture);
    }

    @Override
    public void report(Symptom symptom) {
        symptoms.accept(symptom);
    }

    @Override
    public void applied(Oracle oracle) {
        findings.applied(oracle);
    }

    @Override
    public void idle(Oracle oracle, String reason) {
        findings.idle(oracle, reason);
    }
}
