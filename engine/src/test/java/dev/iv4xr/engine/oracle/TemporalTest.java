package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.engine.temporal.TemporalProperty;
import org.junit.jupiter.api.Test;

class TemporalTest {
    private static final Formula OPEN = new Formula.Condition(Court.isOpen("A"));
    private static final Formula NEVER_OPEN = new Formula.Always(new Formula.Not(OPEN));

    private final DoorGame game = new DoorGame("#######\n#@a.AB#\n#######", "a:A");
    private final Court court = new Court();

    private Puppet watch(Formula formula, String agent) {
        return court.watch(game, new TemporalOracle(new TemporalProperty("p", formula, agent, false, null)));
    }

    @Test
    void aPropertyThatHoldsPassesAtTheEnd() {
        Puppet puppet = watch(NEVER_OPEN, "me");
        puppet.idle(1);
        puppet.end(true);

        assertThat(game.happenings(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void aViolationIsToldOnce() {
        Puppet puppet = watch(NEVER_OPEN, null);
        puppet.use("a");
        assertThat(court.messages()).singleElement().asString().startsWith("'p' is violated at cycle 1");

        puppet.idle(1);
        puppet.end(true);
        assertThat(game.happenings(Event.Kind.VERDICT)).hasSize(1);
    }

    @Test
    void anOpenObligationCountsOnlyAtAWholeEnd() {
        watch(new Formula.Eventually(OPEN), null).end(false);
        assertThat(court.occurrences).isEmpty();

        watch(new Formula.Eventually(OPEN), null).end(true);
        assertThat(court.occurrences)
                .singleElement()
                .matches(found -> found.failure().kind() == Failure.Kind.PROPERTY);
    }

    @Test
    void aWaitForWhatWasNeverSeenTestsNothing() {
        watch(new Formula.Eventually(new Formula.Condition(Court.isOpen("B"))), null)
                .end(true);

        assertThat(court.applied).isFalse();
        assertThat(court.idle).startsWith("'B' was never seen");
    }

    @Test
    void aPropertyOfAnotherAgentIsNotJudged() {
        Puppet puppet = watch(NEVER_OPEN, "you");
        puppet.use("a");
        puppet.end(true);

        assertThat(court.applied).isFalse();
        assertThat(court.idle).isEqualTo("the test has no agent 'you'");
    }
}
