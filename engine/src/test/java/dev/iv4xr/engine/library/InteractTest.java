package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Interrupt;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class InteractTest {
    private final SketchGame game = new SketchGame("#######\n#Ad..x#\n#######");
    private final AtomicInteger uses = new AtomicInteger();

    @Test
    void aRefusedUseIsTriedAgainAndCountsOnce() {
        game.onUse = id -> uses.incrementAndGet() < 4 ? new Outcome.Refused("cooling") : Outcome.DONE;
        TestResult result = game.play(interact("d"));
        assertThat(outcome(result)).isEqualTo("passed in 4");
        assertThat(result.interactions()).isEqualTo(1);
    }

    @Test
    void aUseThatNeverWorksFails() {
        game.onUse = id -> new Outcome.Refused("jammed");
        assertThat(game.play(interact("d")).failures())
                .extracting(Failure::kind, Failure::message)
                .containsExactly(tuple(Failure.Kind.GOAL, "using 'd' had no effect: jammed"));
    }

    @Test
    void anUnconfirmedUseIsNeitherRepeatedNorTakenForAFailure() {
        game.onUse = id -> new Outcome.Unconfirmed("dark " + uses.incrementAndGet());
        assertThat(game.play(Goals.mustFail(interact("d"), Failure.Kind.GOAL)).passed())
                .isFalse();
        assertThat(uses).hasValue(1);
    }

    @Test
    void aHandlerRightAfterTheUseDoesNotCauseASecond() {
        Interrupt.Handler handler =
                new Interrupt.Handler(Goals.expression(scope -> scope.belief().cycle() == 1), Goals.pause(3));
        assertThat(game.play(new Interrupt(interact("d"), List.of(handler))).interactions())
                .isEqualTo(1);
        assertThat(game.open).containsExactly("D");
    }

    @Test
    void whatCannotBeUsedFailsAtOnce() {
        assertThat(outcome(game.play(interact("x")))).isEqualTo("goal in 0");
    }

    @Test
    void aLeverThatIsOutOfSightFromWithinReachIsLookedFor() {
        SketchGame room = new SketchGame("#######\n#A...d#\n#######");
        room.eachCycle = each -> each.sight = each.cycle < 13 ? 0 : 10;
        assertThat(room.play(interact("d"), 100, 1).interactions()).isEqualTo(1);
        assertThat(room.actions().stream().distinct()).containsExactly("navigate-to d", "look for d", "interact d");
    }

    @Test
    void aLeverThatIsOnlyEverSeenFromAfarIsGivenUpAsStuck() {
        SketchGame room = new SketchGame("#######\n#A...d#\n#######");
        room.eachCycle = each -> each.sight = each.feet.x() < 3.5 ? 10 : 0;
        assertThat(reasons(room.play(interact("d"), 300, 1)))
                .containsExactly("stuck: 'd' is out of sight from within reach");
    }
}
