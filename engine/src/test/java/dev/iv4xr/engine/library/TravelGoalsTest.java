package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.ROOM;
import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.interact;
import static dev.iv4xr.engine.Goals.observe;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Retry;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TravelGoalsTest {
    private static final String BEND = """
            #######
            #A....#
            #####.#
            #x....#
            #######""";

    private static List<String> play(SketchGame game, Goal goal) {
        return reasons(game.play(goal, 300, 1));
    }

    @Test
    void whatIsInViewIsObservedAtOnce() {
        assertThat(outcome(new SketchGame("#####\n#A.x#\n#####").play(observe("x"), 1, 1)))
                .isEqualTo("passed in 0");
    }

    @Test
    void itExploresForWhatIsUnknownAndGoesBackForWhatIsKnown() {
        SketchGame game = new SketchGame(BEND);
        assertThat(play(game, seq(observe("x"), goTo(1, 1), observe("x")))).isEmpty();
        assertThat(game.actions().stream().distinct())
                .containsExactly("explore for x", "navigate-to (1, 0, 1)", "look for x");
    }

    @Test
    void whatIsNowhereIsUnreachableOnceAllIsSeen() {
        assertThat(play(new SketchGame(BEND), observe("y")))
                .containsExactly(
                        "unreachable: 'y' was never seen (nearest ids seen: x), and nothing reachable is left to explore");
    }

    @Test
    void whatADoorNowHidesCannotBeObserved() {
        SketchGame game = new SketchGame("########\n#A.D..x#\n########");
        game.open.add("D");
        game.eachCycle = each -> each.open.clear();
        assertThat(play(game, seq(pause(1), observe("x"))))
                .containsExactly("unreachable: 'x' cannot be seen from anywhere reachable; the way is blocked by D");
    }

    @Test
    void anApproachEndsWithinReachOrAsNearAsItIsTold() {
        SketchGame game = new SketchGame(BEND);
        Vec3 x = new Vec3(1, 0, 3);
        assertThat(play(game, TravelGoals.reach(Operand.of(new MoveTarget.OfEntity("x", 3.0)))))
                .isEmpty();
        assertThat(game.feet.distanceTo(x)).isBetween(2.0, 3.0);
        assertThat(play(game, approach("x"))).isEmpty();
        assertThat(game.feet.distanceTo(x)).isBetween(0.5, 1.0);
    }

    @Test
    void aWalkWithNoRouteSaysWhy() {
        SketchGame game = new SketchGame("########\n#A.D...#\n########");
        assertThat(play(game, goTo(6, 1)))
                .containsExactly("unreachable: cannot reach (6, 0, 1); the way is blocked by D");
        assertThat(play(game, goTo(6, 9)))
                .containsExactly("unreachable: cannot reach (6, 0, 9); no walkable ground leads near enough");
    }

    @Test
    void aRetryGoesToLookAgainAtADoorThatWasShut() {
        SketchGame game = new SketchGame("#######\n#A....#\n#####.#\n#..D..#\n#######");
        Goal opening = scope -> {
            game.open.add("D");
            return Goal.SUCCEED.start(scope);
        };
        assertThat(play(game, seq(observe("D"), goTo(1, 1), opening, new Retry(goTo(1, 3)))))
                .isEmpty();
    }

    @Test
    void exploringEndsWhenNothingWantedIsLeftUnseen() {
        Goal seenX = new Assert(expression(scope -> scope.belief().knows("x")), false, false);
        assertThat(play(new SketchGame(BEND), seq(TravelGoals.EXPLORE, seenX))).isEmpty();
        assertThat(outcome(new SketchGame(BEND).play(TravelGoals.explore(place -> false), 1, 1)))
                .isEqualTo("passed in 0");
    }

    @Test
    void findingEndsAtFirstSight() {
        SketchGame game = new SketchGame(BEND);
        assertThat(play(game, TravelGoals.find("x", new Vec3(1, 0, 3)))).isEmpty();
        assertThat(game.feet.z()).isGreaterThan(2);
        assertThat(game.feet.x()).isGreaterThan(4);
    }

    @Test
    void whereSomethingMobileWasLastSeenIsNotWhereItIs() {
        ScriptedGame game = new ScriptedGame().show("A", thing("cat", Map.of(), Role.MOBILE), thing("rug", Map.of()));
        GoalScope scope = game.scope();
        assertThat(TravelGoals.isAt(new MoveTarget.OfEntity("cat", null), scope))
                .isTrue();
        game.show("A").advance(scope, Command.IDLE);
        assertThat(TravelGoals.isAt(new MoveTarget.OfEntity("cat", null), scope))
                .isFalse();
        assertThat(TravelGoals.isAt(new MoveTarget.OfEntity("rug", null), scope))
                .isTrue();
    }

    @Test
    void aPushAtAPointGoesOnForHalfASecondMoreThanAFreeWalk() {
        ScriptedGame game = new ScriptedGame();
        // At 3 units a second, the 6 units take 2 seconds.
        assertThat(outcome(game.play(new Push(Operand.of(new MoveTarget.Point(new Vec3(6, 2, 0), 0))))))
                .isEqualTo("passed in 5");
        assertThat(game.commands).containsOnly(Map.of("A", new Command.Move(new Vec3(6, 0, 0))));
    }

    @Test
    void aPushAtAnEntityWalksThereFirst() {
        SketchGame game = new SketchGame("########\n#A...D.#\n########");
        assertThat(play(game, new Push(Operand.of(new MoveTarget.OfEntity("D", null)))))
                .isEmpty();
        assertThat(game.actions().stream().distinct()).containsExactly("navigate-to D", "push D");
    }

    @Test
    void aLeverRoundTheCornerIsFoundAndUsed() {
        SketchGame game = new SketchGame(BEND.replace('x', 'd'));
        assertThat(play(game, interact("d"))).isEmpty();
        assertThat(game.actions().stream().distinct()).containsExactly("explore for d", "navigate-to d", "interact d");
        assertThat(game.open).containsExactly("D");
    }

    @Test
    void aBodyThatCannotBePlacedFinelyEnoughIsStuck() {
        SketchGame game = new SketchGame(ROOM);
        game.eachCycle = each -> each.feet = new Vec3(Math.min(each.feet.x(), 2.99), 0, 1);
        assertThat(play(game, TravelGoals.goTo(new Vec3(3, 0, 1), 0.001)))
                .containsExactly("stuck: got no nearer to (3, 0, 1) than 0.01, where 0.001 is needed");
    }
}
