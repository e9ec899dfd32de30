package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.FloorGame.Floor;
import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.library.ConfirmUnreachable;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneSwitcherTest {
    private static final Vec3 SMALL = new Vec3(0.4, 0.4, 0.4);
    private final FloorGame game = new FloorGame();

    private void load(String scene, boolean cellar) {
        game.scene = scene;
        game.things.clear();
        game.feet = new Vec3(1, 0, 2);
        game.floors = List.of(cellar ? new Floor(0, 0, 4, 20, 0) : new Floor(0, 0, 12, 4, 0));
        game.add("stairs", cellar ? new Vec3(2, 0, 10) : new Vec3(7, 0, 2), SMALL, Role.USABLE);
        game.add(cellar ? "barrel" : "chest", cellar ? new Vec3(2, 0, 18) : new Vec3(11, 0, 2), SMALL);
    }

    private void twoLevels(String first, String second) {
        load(first, false);
        game.onUse = id -> {
            boolean down = game.things.containsKey("chest");
            load(down ? second : first, down);
            return Outcome.DONE;
        };
    }

    private static Goal believes(Predicate<GoalScope> condition) {
        return new Assert(Goals.expression(condition::test), false, false);
    }

    @ParameterizedTest
    @CsvSource({"hall, cellar, cellar", "'', '', unnamed-"})
    void eachSceneHasItsOwnGroundAndBelief(String first, String second, String label) {
        twoLevels(first, second);
        game.inView = id -> !id.equals("chest") || game.cycle == 0;
        assertThat(reasons(game.play(
                        interact("stairs"),
                        believes(scope -> !scope.belief().knows("chest")
                                && scope.agent().scene().startsWith(label)),
                        approach("barrel"),
                        interact("stairs"),
                        believes(scope ->
                                scope.belief().knows("chest") && !scope.belief().knows("barrel")),
                        approach("chest"))))
                .isEmpty();
        assertThat(game.described).isEqualTo(2);
    }

    @Test
    void whatLiesInAnotherSceneIsNotCalledUnreachable() {
        twoLevels("hall", "cellar");
        assertThat(reasons(game.play(interact("stairs"), new ConfirmUnreachable(approach("chest")))))
                .singleElement()
                .asString()
                .startsWith("inconclusive: 'chest' was seen in another scene");
    }

    @Test
    void aWalkToAnExitEndsThereAndOneToAnyOtherPointShowsNothing() {
        game.eachCycle = () -> {
            if (game.scene.equals("hall") && game.feet.x() > 8.4) {
                load("cellar", true);
            }
        };
        load("hall", false);
        assertThat(reasons(game.play(goTo(9, 2)))).isEmpty();
        load("hall", false);
        assertThat(reasons(game.play(goTo(11.5, 2))))
                .singleElement()
                .asString()
                .startsWith("inconclusive: the scene changed on the way");
    }

    @Test
    void aRespawnOnTheSameGroundIsTheSameScene() {
        load("", false);
        game.eachCycle = () -> game.feet = game.cycle == 12 ? new Vec3(1, 0, 2) : game.feet;
        assertThat(reasons(game.play(
                        approach("chest"), believes(scope -> scope.belief().scene() == 0))))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void walksAndAssertsWaitForTheEndOfALoadingScreen(boolean declared) {
        load("hall", false);
        game.eachCycle = () -> {
            boolean loading = game.cycle % 100 >= 5 && game.cycle % 100 < 95;
            game.hasBody = declared || !loading;
            game.frozen = loading;
            game.phase = declared && loading ? Phase.LOADING : Phase.PLAYING;
        };
        assertThat(outcome(game.play(pause(6), believes(scope -> game.cycle == 95), approach("chest"))))
                .isEqualTo("passed in 297");
    }

    @Test
    void aTestThatNeverSawItsAgentDoesNotPass() {
        load("", false);
        game.hasBody = false;
        assertThat(outcome(game.play(pause(3)))).isEqualTo("vacuous in 3");
        assertThat(reasons(game.play(approach("chest"))))
                .singleElement()
                .asString()
                .startsWith("budget")
                .endsWith("no view of the agent");
    }

    @Test
    void anAgentThatStandsStillBecauseTheGameIsOverIsNotStuck() {
        load("", false);
        game.frozen = true;
        game.phase = Phase.WON;
        assertThat(reasons(game.play(approach("chest"))))
                .singleElement()
                .asString()
                .startsWith("inconclusive: the agent cannot walk, as the game is over");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7})
    void whatTheAgentCarriesIsNoObstacleUntilItIsPutDown(double ahead) {
        FloorGame lane = new FloorGame(new Floor(0, 1.4, 12, 2.6, 0)).add("chest", new Vec3(11, 0, 2), SMALL);
        boolean[] held = {false};
        Vec3 size = new Vec3(0.6, 0.6, 1.2);
        lane.add("crate", new Vec3(3, 0, 2), size, Role.SOLID, Role.USABLE);
        lane.stops = id -> !held[0];
        lane.onUse = id -> {
            held[0] = !held[0];
            lane.add("crate", new Vec3(lane.feet.x() - 1, 0, 2), size, Role.SOLID, Role.USABLE);
            return Outcome.DONE;
        };
        lane.eachCycle = () -> {
            if (held[0]) {
                lane.add("crate", lane.feet.plus(ahead, 1, 0), size, Role.SOLID, Role.USABLE);
            }
        };
        assertThat(reasons(lane.play(
                        interact("crate"),
                        new ConfirmUnreachable(approach("chest")),
                        believes(scope -> scope.belief().isCarried("crate")),
                        interact("crate"),
                        goTo(11.5, 2),
                        mustFail(new ConfirmUnreachable(goTo(1, 2)), Failure.Kind.UNREACHABLE))))
                .isEmpty();
    }
}
