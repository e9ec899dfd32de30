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
import dev.iv4xr.engine.solver.ManualAgent;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActionEffectOracleTest {
    private static final ActionMatcher USE_OF_A = new ActionMatcher(
            Goals.expression(scope -> scope.bindings().get("it").equals(new EntityRef("a"))));
    private static final String FALSE = "o: `condition` is false after interact a";

    private final DoorGame game = new DoorGame("##########\n#@ab..A.B#\n##########", "");
    private final RecordingOracleContext context = new RecordingOracleContext();

    private ManualAgent opensWithin(double seconds) {
        return context.watch(game, new ActionEffectOracle(USE_OF_A, RecordingOracleContext.isOpen("A"), seconds));
    }

    @Test
    void itPassesOnceForEachActionThatHasItsEffect() {
        ManualAgent agent = opensWithin(0);
        game.flip("A");
        agent.use("a");
        game.flip("A");
        agent.idle(1);
        agent.end(true);

        assertThat(context.applied).isTrue();
        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void withNoTimeAllowedItFailsAtOnce() {
        ManualAgent agent = opensWithin(0);
        agent.use("a");
        assertThat(context.messages()).containsExactly(FALSE);

        agent.idle(1);
        assertThat(context.occurrences).singleElement().satisfies(occurrence -> {
            assertThat(occurrence.endsPlay()).isFalse();
            assertThat(occurrence.failure().values()).containsExactly("x = 1");
        });
    }

    @Test
    void otherActionsAndRefusedOnesAreNotJudged() {
        ManualAgent agent = opensWithin(0);
        agent.use("b");
        game.onUse = id -> DoorGame.REFUSED;
        agent.use("a");
        agent.end(true);

        assertThat(context.applied).isFalse();
        assertThat(context.idle).isEqualTo("no action met `condition`");
    }

    @Test
    void itMayComeTrueUpToTheLastMoment() {
        ManualAgent agent = opensWithin(1);
        agent.use("a");
        agent.idle(0.75);
        game.flip("A");
        agent.look();
        agent.end(true);

        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void itFailsWhenTheTimeIsUp() {
        ManualAgent agent = opensWithin(1);
        agent.use("a");
        agent.idle(1);

        assertThat(context.messages()).containsExactly(FALSE);
    }

    @Test
    void theNextInteractionEndsTheWait() {
        ManualAgent agent = opensWithin(60);
        agent.use("a");
        agent.use("a");
        assertThat(context.messages()).containsExactly(FALSE);

        agent.use("b");
        assertThat(context.messages()).containsExactly(FALSE, FALSE);
    }

    @Test
    void theEndOfTheTestEndsItUnlessTheTestWasCutShort() {
        ManualAgent agent = opensWithin(60);
        agent.use("a");
        agent.end(false);
        assertThat(context.messages()).isEmpty();

        agent.end(true);
        assertThat(context.messages()).containsExactly(FALSE);
    }

    @Test
    void whatIsOutOfSightIsJudgedWhenItIsSeenAgain() {
        ManualAgent agent = opensWithin(0);
        game.sight = 2;
        agent.use("a");
        agent.idle(1);
        assertThat(context.applied).isFalse();

        agent.jumpTo(5, 1);
        assertThat(context.messages()).containsExactly(FALSE);
    }

    @Test
    void itGoesUnjudgedIfTheNextInteractionComesFirst() {
        ManualAgent agent = opensWithin(0);
        game.sight = 2;
        agent.use("a");
        agent.use("b");
        agent.jumpTo(5, 1);

        assertThat(context.applied).isFalse();
        assertThat(context.idle)
                .isEqualTo("after each action that it is about, 'A' was not seen again before the next");
    }

    @Test
    void anEntityThatWasNeverSeenIsNamed() {
        context.watch(game, new ActionEffectOracle(USE_OF_A, RecordingOracleContext.isOpen("B"), 0))
                .use("a");

        assertThat(context.applied).isFalse();
        assertThat(context.idle).startsWith("after each action that it is about, 'B' was never seen");
    }

    @Test
    void aWrongConditionStopsTheTest() {
        Expression typo = RecordingOracleContext.result(scope -> new ExpressionResult.Invalid("no such property"));
        ManualAgent agent = context.watch(game, new ActionEffectOracle(USE_OF_A, typo, 0));

        assertThatThrownBy(() -> agent.use("a"))
                .isInstanceOf(TestHaltException.class)
                .hasMessage("cannot work out `condition`: no such property");
    }

    @Test
    void anActionOnNoEntityGoesByItsName() {
        ActionMatcher any = new ActionMatcher(RecordingOracleContext.about(scope -> true));
        context.watch(game, new ActionEffectOracle(any, RecordingOracleContext.isOpen("A"), 0))
                .act("shout", Map.of());

        assertThat(context.messages()).containsExactly("o: `condition` is false after shout");
    }
}
