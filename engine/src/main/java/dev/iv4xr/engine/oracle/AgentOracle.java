package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One oracle applied to one agent: it gives access to the agent's state, and reports findings. */
public record AgentOracle(Oracle oracle, GoalScope scope, OracleContext context) {

    Belief belief() {
        return scope.belief();
    }

    Body body() {
        return scope.body();
    }

    double time() {
        return belief().time();
    }

    Failure failure(String problem, List<String> values) {
        return scope.failure(
                Failure.Kind.ORACLE,
                oracle.name() + ": " + problem,
                oracle.source() == null ? scope.frame().source() : oracle.source(),
                values);
    }

    void report(String subject, Failure failure) {
        report(subject, belief().now().scene(), null, false, failure);
    }

    /** For a bug of the game's code, which is the same in any level. */
    void reportAnywhere(String subject, Failure failure) {
        report(subject, null, null, false, failure);
    }

    public void reportAndEndPlay(String subject, @Nullable Vec3 place, String problem) {
        report(
                subject,
                belief().now().scene(),
                place == null ? null : BugOccurrence.placeAround(place, body()),
                true,
                failure(problem, List.of()));
    }

    void report(String subject, @Nullable String scene, @Nullable Box place, boolean derails, Failure failure) {
        report(new BugOccurrence(oracle.name(), oracle.fails(), subject, scene, place, derails, failure));
    }

    /** For an oracle that cannot tell its bugs apart, but only how each has shown. */
    void reportCases(String scene, List<String> cases, Failure failure) {
        report(new BugOccurrence(oracle.name(), oracle.fails(), "", scene, null, false, failure).inCases(cases));
    }

    void reportFall(Vec3 place, Vec3 opening, String problem) {
        report(new BugOccurrence(
                        oracle.name(),
                        oracle.fails(),
                        "",
                        belief().now().scene(),
                        BugOccurrence.placeAround(place, body()),
                        true,
                        failure(problem, List.of()))
                .through(opening));
    }

    private void report(BugOccurrence bug) {
        Failure failure = bug.failure();
        if (oracle.fails()) {
            scope.log().checkFailed(oracle.name(), failure);
        } else {
            scope.log().report(Event.Kind.WARNING, oracle.name(), failure.message());
        }
        context.applied(oracle);
        context.report(bug);
    }

    void pass() {
        context.applied(oracle);
        scope.log().checkPassed(oracle.name());
    }
}
