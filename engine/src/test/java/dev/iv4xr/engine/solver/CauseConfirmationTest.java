package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.failure;
import static dev.iv4xr.engine.solver.SolverTestSupport.named;
import static dev.iv4xr.engine.solver.SolverTestSupport.open;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class CauseConfirmationTest {
    /** Door C appears once all switches have been used, so any may have opened it. Only one of them controls it. */
    private static DoorGame hall(String switches, int gap, String cause) {
        String row = "#@" + switches + ".".repeat(gap) + "#";
        String wall = "#".repeat(row.length());
        DoorGame game = new DoorGame(wall + "\n" + row + "\n" + wall, "");
        int count = game.things.size();
        game.eachCycle = () -> {
            if (game.uses.size() >= count) {
                game.place('C', new Vec3(row.length() - 2, 0, 1));
                game.set("C", "isOpen", game.is(cause));
            }
        };
        return game;
    }

    private static DoorGame hall(String cause) {
        return hall("a...b", 5, cause);
    }

    private static List<String> links(DoorGame game, boolean confirming, long budget) {
        TestResult result = game.play(open("C", confirming), budget);
        assertThat(failure(result)).isEmpty();
        assertThat(game.is("C")).isTrue();
        return named(result.links()).stream().filter(link -> link.contains("C")).toList();
    }

    @Test
    void withoutItTheCauseStaysOpen() {
        DoorGame game = hall("b");

        assertThat(links(game, false, 400)).containsExactly("a>C?", "b>C?");
        assertThat(game.uses).containsExactly("a", "b");
    }

    @Test
    void itUndoesTheLikeliestUseToSeeAndThenDoesItAnew() {
        DoorGame game = hall("b");

        assertThat(links(game, true, 400)).contains("b>C");
        assertThat(game.uses).containsExactly("a", "b", "b", "b");
    }

    @Test
    void itGoesOnToTheNextIfThatWasNotTheOne() {
        DoorGame game = hall("a");

        assertThat(links(game, true, 400)).containsExactly("a>C");
        assertThat(game.uses).containsExactly("a", "b", "b", "a", "a");
    }

    @Test
    void itWaitsForAnUndoingThatTakesEffectLate() {
        DoorGame game = hall("b");
        Runnable prompt = game.eachCycle;
        Deque<Boolean> delayed = new ArrayDeque<>(Collections.nCopies(8, false));
        game.eachCycle = () -> {
            prompt.run();
            delayed.add(game.is("b"));
            if (delayed.remove()) {
                game.set("C", "isOpen", true);
            }
        };

        assertThat(links(game, true, 400)).contains("b>C");
    }

    @Test
    void itStaysWellWithinItsBudget() {
        DoorGame game = hall("b");

        assertThat(links(game, true, 40)).doesNotContain("b>C");
        assertThat(game.uses).containsExactly("a", "b");
    }

    @Test
    void itSpendsNoMoreThanSolvingTookAndTwentySeconds() {
        // An experiment is estimated at four walks between switch and door, which is a second for each cell.
        assertThat(links(hall("a", 20, "a"), true, 4000)).containsExactly("a>C");
        assertThat(links(hall("a", 30, "a"), true, 4000)).containsExactly("a>C?");
    }

    @Test
    void itDoesNotBotherOnceHurt() {
        DoorGame game = hall("b");
        game.self.put("health", 100.0);
        game.onUse = id -> {
            game.self.put("health", 99.0);
            return game.press(id);
        };
        links(game, true, 400);

        assertThat(game.uses).containsExactly("a", "b");
    }

    @Test
    void itUndoesNothingThatShutsTheWayToTheEntity() {
        DoorGame game = new DoorGame("#########\n#@b..B.C#\n#########", "b:BC");

        assertThat(links(game, true, 400)).contains("b>C?");
        assertThat(game.uses).containsExactly("b");
    }

    @Test
    void itUndoesOnlySwitches() {
        DoorGame game = hall("b");
        game.flip("b");
        game.onUse = id -> Outcome.DONE;
        links(game, true, 400);

        assertThat(game.uses).containsExactly("a", "b");
    }

    @Test
    void anUndoingThatIsRefusedSpoilsNothing() {
        DoorGame game = hall("b");
        game.onUse = id -> game.is(id) ? DoorGame.REFUSED : game.press(id);

        assertThat(links(game, true, 400)).containsExactly("a>C?", "b>C?");
    }
}
