package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.oracle.FindingCollector;
import dev.iv4xr.engine.oracle.LogEntry;
import dev.iv4xr.engine.oracle.Oracle;
import dev.iv4xr.engine.oracle.OracleContext;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.specs.plan.TestScript;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Connects the oracles of one episode to the game and to the test's findings.
 *
 * @param occurrences receives each occurrence of a bug
 */
public record EpisodeOracles(
        TestContext context,
        GameHandle game,
        Session session,
        FindingCollector<?> findings,
        Consumer<BugOccurrence> occurrences)
        implements OracleContext {
    static List<Oracle> oracles(TestScript script) {
        return script.oracles().stream()
                .flatMap(declared -> Stream.ofNullable(declared.oracle()))
                .toList();
    }

    List<AgentWatcher.Factory> watchers(List<Oracle> oracles, AgentWatcher.Factory... more) {
        return Stream.concat(Stream.of(more), oracles.stream().map(oracle -> oracle.on(this)))
                .toList();
    }

    /**
     * Adds the findings to a result's failures and warnings. If it still passes, fails it for oracles that tested
     * nothing.
     */
    public static TestResult conclude(
            TestContext context, TestResult result, List<Finding> findings, List<Failure> vacuous) {
        TestResult concluded = result.concluded(context.triage.recognise(findings));
        if (concluded.passed()
                && findings.size() >= FindingCollector.MAX
                && findings.stream().anyMatch(Finding::fails)) {
            return concluded.failing(Failure.outsideGame(
                    Failure.Kind.INCONCLUSIVE,
                    "a test keeps only " + FindingCollector.MAX
                            + " findings, so the known ones may have hidden a new one",
                    context.test().source()));
        }
        return concluded.passed() ? concluded.with(vacuous, concluded.warnings()) : concluded;
    }

    /** Checks that the game still answers, since the last action may have crashed it. */
    static TestResult confirmAlive(TestResult result, Session session, String agent, Source test) {
        try {
            if (!result.brokeDown()) {
                session.observe(agent);
            }
            return result;
        } catch (GameException fault) {
            return result.failing(
                    Failure.outsideGame(Episode.kindOf(fault), "after the last cycle, " + fault.getMessage(), test)
                            .withExitCode(fault.exitCode()));
        }
    }

    @Override
    public List<LogEntry> log() {
        return game.takeLog();
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return session.screenshot(agent);
    }

    @Override
    public void keep(Event.Picture picture) {
        context.keep(picture);
    }

    @Override
    public void report(BugOccurrence occurrence) {
        occurrences.accept(occurrence);
    }

    @Override
    public void applied(Oracle oracle) {
        findings.applied(oracle);
    }

    @Override
    public void notApplied(Oracle oracle, String reason) {
        findings.notApplied(oracle, reason);
    }

    @Override
    public void walked(String scene, Vec3 from, Vec3 to) {
        context.triage.ground().add(scene, from, to);
    }
}
