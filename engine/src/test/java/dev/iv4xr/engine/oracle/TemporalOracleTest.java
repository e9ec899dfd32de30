package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.TemporalProperty;
import org.junit.jupiter.api.Test;

class TemporalOracleTest {
    private static final Formula OPEN = new Formula.Condition(RecordingOracleContext.isOpen("A"));
    private static final Formula NEVER_OPEN = new Formula.Always(new Formula.Not(OPEN));

    private final DoorGame game = new DoorGame("#######\n#@a.AB#\n#######", "a:A");
    private final RecordingOracleContext context = new RecordingOracleContext();

    private ManualAgent watch(Formula formula, String agent) {
        return context.watch(game, new TemporalOracle(new TemporalProperty("p", formula, agent, false, null)));
    }

    @Test
    void aPropertyThatHoldsPassesAtTheEnd() {
        ManualAgent agent = watch(NEVER_OPEN, "me");
        agent.idle(1);
        agent.end(true);

        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void aViolationIsToldOnce() {
        ManualAgent agent = watch(NEVER_OPEN, null);
        agent.use("a");
        assertThat(context.messages()).singleElement().asString().startsWith("'p' is violated at cycle 1");

        agent.idle(1);
        agent.end(true);
        assertThat(game.agentEvents(Event.Kind.VERDICT)).hasSize(1);
    }

    @Test
    void anOpenObligationCountsOnlyAtAWholeEnd() {
        watch(new Formula.Eventually(OPEN), null).end(false);
        assertThat(context.occurrences).isEmpty();

        watch(new Formula.Eventually(OPEN), null).end(true);
        assertThat(context.occurrences)
                .singleElement()
                .matches(found -> found.failure().kind() == Failure.Kind.PROPERTY);
    }

    @Test
    void aWaitForWhatWasNeverSeenTestsNothing() {
        watch(new Formula.Eventually(new Formula.Condition(RecordingOracleContext.isOpen("B"))), null)
                .end(true);

        assertThat(context.applied).isFalse();
        assertThat(context.idle).startsWith("'B' was never seen");
    }

    @Test
    void aPropertyOfAnotherAgentIsNotJudged() {
        ManualAgent agent = watch(NEVER_OPEN, "you");
        agent.use("a");
        agent.end(true);

        assertThat(context.applied).isFalse();
        assertThat(context.idle).isEqualTo("the test has no agent 'you'");
    }
}
