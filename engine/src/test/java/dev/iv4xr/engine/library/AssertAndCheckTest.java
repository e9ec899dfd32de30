package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.ROOM;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.Goals.step;
import static dev.iv4xr.engine.episode.ScriptedGame.custom;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;

class AssertAndCheckTest {
    private static final Expression OPEN = property("door", "open");
    private static final Goal KNOCK = new CustomAction(Operand.of(custom("knock", true)));

    private final ScriptedGame game = new ScriptedGame().show("A", door(true));

    @Test
    void aCheckThatHoldsIsCountedAndReported() {
        assertThat(game.play(step("it is open", new Check(Operand.of("door"), OPEN, false)))
                        .checksPassed())
                .isEqualTo(1);
        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("0 A it is open passed");
    }

    @Test
    void aCheckThatIsFalseNamesItsEntityAndItsValues() {
        TestResult result = game.show("A", door(false)).play(step("c", new Check(Operand.of("door"), OPEN, false)));
        assertThat(result.failures())
                .extracting(Failure::message, Failure::values, Failure::unanswered)
                .containsExactly(tuple("`door.open` is false for door", List.of("door.open = false"), false));
        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("0 A c failed: `door.open` is false for door");
    }

    @Test
    void notGettingToSeeTheEntityIsAFailedCheck() {
        TestResult result = new SketchGame(ROOM).play(seq(new Check(Operand.of("x"), OPEN, true), pause(1)), 9, 1);
        assertThat(outcome(result)).isEqualTo("check in 1");
        assertThat(result.failures().get(0).message()).startsWith("did not get to see 'x': 'x' was never seen");
    }

    @Test
    void anAssertOnSomethingUnseenGetsNoAnswer() {
        TestResult result = game.play(seq(new Assert(property("gate", "open"), true, true), pause(1)));
        assertThat(outcome(result)).isEqualTo("check in 1");
        assertThat(result.failures())
                .extracting(Failure::message, Failure::unanswered)
                .containsExactly(
                        tuple("cannot check `gate.open`: 'gate' was never seen (nearest ids seen: door)", true));
    }

    @Test
    void aWrongExpressionStopsTheTestEvenIfItsCheckIsSoft() {
        TestResult result = game.play(seq(new Assert(property("door", "opne"), false, true), pause(1)));
        assertThat(reasons(result)).containsExactly("check: cannot work out `door.opne`: no such property");
        assertThat(result.cycles()).isZero();
    }

    @Test
    void anAssertMayNotRestOnWhatWasSeenBeforeTheLastInteraction() {
        TestResult result = game.at(1, () -> game.show("A")).play(seq(KNOCK, new Assert(OPEN, false, true), pause(1)));
        assertThat(outcome(result)).isEqualTo("check in 2");
        assertThat(result.failures())
                .extracting(Failure::message, Failure::unanswered)
                .containsExactly(tuple(
                        "cannot check `door.open`: 'door' has not been seen since the last interaction;"
                                + " observe it first, or assert with remembered: true",
                        true));
    }

    @Test
    void anAssertMayRememberIfItSaysSoOrNothingWasDone() {
        Goal goal = seq(pause(1), new Assert(OPEN, false, false), KNOCK, new Assert(OPEN, true, false));
        assertThat(reasons(game.at(1, () -> game.show("A")).play(goal))).isEmpty();
    }
}
