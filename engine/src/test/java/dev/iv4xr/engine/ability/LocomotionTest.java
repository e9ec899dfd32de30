package dev.iv4xr.engine.ability;

import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.observe;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.ability.HopLocomotion.FINAL_REFUSALS;
import static dev.iv4xr.engine.ability.HopLocomotion.HOP;
import static dev.iv4xr.engine.ability.KeyInteractor.KEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.agent.Abilities;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.ConfirmUnreachable;
import dev.iv4xr.engine.library.Push;
import dev.iv4xr.engine.library.TravelGoals;
import dev.iv4xr.engine.solver.Solve;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocomotionTest {
    private static final Goal APPROACH = new ConfirmUnreachable(approach("chest"));

    private static HopGame withoutLayout() {
        return new HopGame(FloorGame.banks().baked(Layout.NONE));
    }

    @Test
    void aWayToMoveIsFoundOnlyForAGameThatSuitsIt() {
        assertThat(Abilities.canMoveIn(HopGame.offer(HOP))).isTrue();
        assertThat(Abilities.canMoveIn(HopGame.offer(KEY))).isFalse();
        assertThat(reasons(withoutLayout().play(APPROACH)))
                .containsExactly("stuck: the agent cannot walk, as the game reports no mesh, graph or cells");
    }

    @Test
    void theOrdinaryGoalsUseIt() {
        HopGame game = withoutLayout();
        Goal push = new Push(Operand.of(new MoveTarget.Point(new Vec3(2, 0, 1), 0)));

        assertThat(game.play(seq(APPROACH, goTo(3, 3), push), HOP).passed()).isTrue();
        assertThat(game.floor.feet).isEqualTo(new Vec3(2, 0, 1));
        assertThat(game.received).containsOnly("toy-hop", "idle");
    }

    @Test
    void itBringsAKnownEntityBackIntoView() {
        HopGame game = withoutLayout();
        game.floor.inView = id -> game.floor.cycle == 0 || game.floor.feet.x() > 14;

        assertThat(outcome(game.play(seq(goTo(3, 3), observe("chest")), HOP))).isEqualTo("passed in 2");
    }

    @Test
    void aWayThatCannotExploreLeavesASearchInconclusive() {
        for (Goal goal : List.of(TravelGoals.EXPLORE, new ConfirmUnreachable(observe("ghost")))) {
            assertThat(outcome(withoutLayout().play(goal, HOP))).isEqualTo("inconclusive in 0");
        }
    }

    @Test
    void walkingComesFirstAndFallsThroughWhereItHasNoRoute() {
        HopGame hall = new HopGame(FloorGame.hall());
        HopGame banks = new HopGame(FloorGame.banks());

        assertThat(hall.play(APPROACH, HOP).passed()).isTrue();
        assertThat(hall.received).containsOnly("move");
        assertThat(banks.play(APPROACH, HOP).passed()).isTrue();
        assertThat(banks.received).containsExactly("toy-hop");
    }

    @Test
    void aWalkThatIsStuckFallsThroughToo() {
        HopGame game = new HopGame(FloorGame.hall());
        game.floor.frozen = true;

        assertThat(game.play(APPROACH, HOP).passed()).isTrue();
        assertThat(game.received).startsWith("move").endsWith("toy-hop");
    }

    @Test
    void givingUpIsInconclusiveWhateverWalkingShows() {
        for (HopGame game :
                List.of(withoutLayout(), new HopGame(FloorGame.hall().shut()))) {
            game.canHopTo = point -> false;

            assertThat(reasons(game.play(mustFail(APPROACH, Failure.Kind.UNREACHABLE), HOP)))
                    .singleElement()
                    .asString()
                    .startsWith("inconclusive")
                    .contains("a hop did not get there");
        }
    }

    @Test
    void unreachableNeedsEvidenceFromEveryWay() {
        HopGame game = new HopGame(FloorGame.hall().shut());
        game.canHopTo = point -> false;

        assertThat(game.play(mustFail(APPROACH, Failure.Kind.UNREACHABLE), HOP, FINAL_REFUSALS)
                        .evidence())
                .singleElement()
                .asString()
                .contains("the game refused a hop there", "walked into door");
    }

    @Test
    void theSolverMovesAndUsesByTheToysAlone() {
        HopGame game = withoutLayout();
        game.floor.add("lever", new Vec3(5, 0, 1), new Vec3(0.2, 1, 0.2), Role.USABLE);
        game.canHopTo = point -> point.x() < 6;
        game.floor.onUse = id -> {
            game.canHopTo = point -> true;
            return Outcome.DONE;
        };

        TestResult result = game.play(new Solve(Operand.of("chest"), null, null, false, List.of()), HOP, KEY);

        assertThat(reasons(result)).isEmpty();
        assertThat(result.interactions()).isOne();
    }
}
