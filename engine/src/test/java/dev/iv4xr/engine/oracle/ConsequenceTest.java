package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConsequenceTest {
    private static final ActionMatcher USE_OF_A = new ActionMatcher(
            Goals.expression(scope -> scope.bindings().get("it").equals(new EntityRef("a"))));
    private static final String FALSE = "o: `condition` is false after interact a";

    private final DoorGame game = new DoorGame("##########\n#@ab..A.B#\n##########", "");
    private final Court court = new Court();

    private Puppet opensWithin(double seconds) {
        return court.watch(game, new ActionEffectOracle(USE_OF_A, Court.isOpen("A"), seconds));
    }

    @Test
    void itPassesOnceForEachActionThatHasItsEffect() {
        Puppet puppet = opensWithin(0);
        game.flip("A");
        puppet.use("a");
        game.flip("A");
        puppet.idle(1);
        puppet.end(true);

        assertThat(court.applied).isTrue();
        assertThat(game.happenings(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void withNoTimeAllowedItFailsAtOnce() {
        Puppet puppet = opensWithin(0);
        puppet.use("a");
        assertThat(court.messages()).containsExactly(FALSE);

        puppet.idle(1);
        assertThat(court.occurrences).singleElement().satisfies(occurrence -> {
            assertThat(occurrence.derails()).isFalse();
            assertThat(occurrence.failure().values()).containsExactly("x = 1");
        });
    }

    @Test
    void otherActionsAndRefusedOnesAreNotJudged() {
        Puppet puppet = opensWithin(0);
        puppet.use("b");
        game.onUse = id -> DoorGame.REFUSED;
        puppet.use("a");
        puppet.end(true);

        assertThat(court.applied).isFalse();
        assertThat(court.idle).isEqualTo("no action met `condition`");
    }

    @Test
    void itMayComeTrueUpToTheLastMoment() {
        Puppet puppet = opensWithin(1);
        puppet.use("a");
        puppet.idle(0.75);
        game.flip("A");
        puppet.look();
        puppet.end(true);

        assertThat(game.happenings(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void itFailsWhenTheTimeIsUp() {
        Puppet puppet = opensWithin(1);
        puppet.use("a");
        puppet.idle(1);

        assertThat(court.messages()).containsExactly(FALSE);
    }

    @Test
    void theNextInteractionEndsTheWait() {
        Puppet puppet = opensWithin(60);
        puppet.use("a");
        puppet.use("a");
        assertThat(court.messages()).containsExactly(FALSE);

        puppet.use("b");
        assertThat(court.messages()).containsExactly(FALSE, FALSE);
    }

    @Test
    void theEndOfTheTestEndsItUnlessTheTestWasCutShort() {
        Puppet puppet = opensWithin(60);
        puppet.use("a");
        puppet.end(false);
        assertThat(court.messages()).isEmpty();

        puppet.end(true);
        assertThat(court.messages()).containsExactly(FALSE);
    }

    @Test
    void whatIsOutOfSightIsJudgedWhenItIsSeenAgain() {
        Puppet puppet = opensWithin(0);
        game.sight = 2;
        puppet.use("a");
        puppet.idle(1);
        assertThat(court.applied).isFalse();

        puppet.jumpTo(5, 1);
        assertThat(court.messages()).containsExactly(FALSE);
    }

    @Test
    void itGoesUnjudgedIfTheNextInteractionComesFirst() {
        Puppet puppet = opensWithin(0);
        game.sight = 2;
        puppet.use("a");
        puppet.use("b");
        puppet.jumpTo(5, 1);

        assertThat(court.applied).isFalse();
        assertThat(court.idle).isEqualTo("after each action that it is about, 'A' was not seen again before the next");
    }

    @Test
    void anEntityThatWasNeverSeenIsNamed() {
        court.watch(game, new ActionEffectOracle(USE_OF_A, Court.isOpen("B"), 0))
                .use("a");

        assertThat(court.applied).isFalse();
        assertThat(court.idle).startsWith("after each action that it is about, 'B' was never seen");
    }

    @Test
    void aWrongConditionStopsTheTest() {
        Expression typo = Court.reading(scope -> new ExpressionResult.Broken("no such property"));
        Puppet puppet = court.watch(game, new ActionEffectOracle(USE_OF_A, typo, 0));

        assertThatThrownBy(() -> puppet.use("a"))
                .isInstanceOf(TestHaltException.class)
                .hasMessage("cannot work out `condition`: no such property");
    }

    @Test
    void anActionOnNoEntityGoesByItsName() {
        ActionMatcher any = new ActionMatcher(Court.about(scope -> true));
        court.watch(game, new ActionEffectOracle(any, Court.isOpen("A"), 0)).act("shout", Map.of());

        assertThat(court.messages()).containsExactly("o: `condition` is false after shout");
    }
}
