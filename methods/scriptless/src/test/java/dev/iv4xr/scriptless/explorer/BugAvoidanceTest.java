package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.navigation.Sector;
import dev.iv4xr.engine.oracle.BugOccurrence;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests how later sequences avoid a bug that has ended one. */
class BugAvoidanceTest {
    private static BugOccurrence bugAt(Vec3 place) {
        Failure failure = new Failure(Failure.Kind.ORACLE, "", null, List.of(), List.of(), 0, place);
        return new BugOccurrence("o", true, "", "", null, true, failure);
    }

    @Test
    void anActionThatBrokeTheGameIsNotTakenAgainInAnyState() throws InterruptedException {
        ExplorationFixture test = new ExplorationFixture("#@ab#", "");
        test.eachWorld = game -> game.eachCycle = () -> {
            if (game.is("a") && game.cycle > 2) {
                test.sequence.abort(bugAt(game.feet), true);
            }
        };
        test.play();

        assertThat(test.games).extracting(game -> String.join("", game.uses)).containsExactly("a", "bb");
        assertThat(test.transitions()).noneMatch(step -> step.contains("interact a"));
        assertThat(test.exploration.ground.avoided()).isEmpty();
    }

    @Test
    void aPushThatWentThroughIsBarredAndItsPlaceIsNot() throws InterruptedException {
        ExplorationFixture test = new ExplorationFixture("#@a..A.#", "");
        test.eachWorld = game -> game.eachCycle = () -> {
            if (test.performed().get(test.performed().size() - 1).equals("push A")) {
                test.sequence.abort(bugAt(game.feet), false);
            }
        };
        test.play();

        assertThat(test.exploration.untried.offers(0)).containsExactly(new ExplorerAction.Use("a"));
        assertThat(test.exploration.ground.avoided()).isEmpty();
    }

    @Test
    void aPlaceWhereTheAgentFellIsAvoided() throws InterruptedException {
        Vec3 hole = new Vec3(7, 0, 1);
        ExplorationFixture test = new ExplorationFixture("#@a.....#", "");
        test.eachWorld = game -> game.eachCycle = () -> {
            if (game.feet.equals(hole)) {
                Failure elsewhere = bugAt(Vec3.ZERO).failure();
                test.sequence.abort(
                        new BugOccurrence("fall", true, "", "", new Box(hole, hole), true, elsewhere), false);
            }
        };
        test.play();

        assertThat(test.exploration.ground.avoided()).containsExactly(Box.around(hole, new Vec3(0.5, 0.5, 0.5)));
        assertThat(test.games.get(0).trail).endsWith(hole).containsOnlyOnce(hole);
        assertThat(test.exploration.untried.offers(0)).contains(new ExplorerAction.Use("a"));
    }

    @Test
    void aDeathEndsOnlyItsSequence() throws InterruptedException {
        ExplorationFixture test = new ExplorationFixture("#@ab#", "");
        test.sequences = 2;
        test.eachWorld = game -> game.onUse = id -> {
            game.alive = id.equals("b");
            return Outcome.DONE;
        };

        assertThat(test.play().games).extracting(game -> game.uses.get(0)).containsExactly("a", "b");
    }

    @Test
    void aSequenceHasNoHistoryWhileTheSetupIsPlayed() {
        ExplorationFixture test = new ExplorationFixture("#@a#", "");
        DoorGame game = DoorGame.corridor("#@a#", "");
        ExplorationSequence sequence = new ExplorationSequence(
                new ExplorationCoordinator(test.settings(), test.model, 50, Duration.ofMinutes(1)),
                1,
                event -> {},
                state -> "",
                true,
                Sector.WHOLE);
        game.play(Goals.interact("a"), 10, scope -> sequence);
        sequence.abort(bugAt(Vec3.ZERO), true);

        assertThat(sequence.hasBegun()).isFalse();
        assertThat(sequence.history(game.arena().body()).entries()).isEmpty();
        game.play(sequence.goal(), 50, scope -> sequence);
        assertThat(sequence.hasBegun()).isTrue();
    }
}
