package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.FloorGame.banks;
import static dev.iv4xr.engine.FloorGame.hall;
import static dev.iv4xr.engine.FloorGame.mesh;
import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.firstOf;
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
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.MustFail;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Graph;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Phase;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConfirmUnreachableTest {
    private static final Goal TO_CHEST = new ConfirmUnreachable(approach("chest"));
    private static final Goal NO_WAY = mustFail(TO_CHEST, Failure.Kind.UNREACHABLE);
    private static final Vec3 SMALL = new Vec3(0.4, 0.4, 0.4);

    private static List<String> evidence(FloorGame game) {
        return game.events.stream()
                .filter(event -> event instanceof Event.AgentEvent said && said.kind() == Event.Kind.EVIDENCE)
                .map(event -> ((Event.AgentEvent) event).detail())
                .toList();
    }

    @Test
    void theAgentWalksIntoWhatBlocksAndAMustFailRecordsThat() {
        FloorGame game = hall().shut();
        TestResult result = game.play(NO_WAY);
        assertThat(reasons(result)).isEmpty();
        assertThat(result.checksPassed()).isOne();
        assertThat(evidence(game))
                .singleElement()
                .asString()
                .matches(
                        "unreachable: cannot reach chest; the way is blocked by door; the agent walked into door at \\(5.5.*\\) and was stopped");
    }

    @Test
    void aDoorThatIsOnlySaidToBeSolidOrOpensForWhoComesNearIsNoEvidence() {
        FloorGame ghost = hall().shut();
        ghost.stops = id -> false;
        assertThat(reasons(ghost.play(NO_WAY))).containsExactly("goal: the goal succeeded, but it must fail");
        FloorGame automatic = hall().shut();
        int[] near = {0};
        automatic.eachCycle = () -> {
            if (automatic.feet.x() > 5.4 && ++near[0] == 20) {
                automatic.add("door", new Vec3(6, 0, 2), SMALL);
            }
        };
        assertThat(reasons(automatic.play(TO_CHEST))).isEmpty();
    }

    @Test
    void anAlternativeThatIsBlockedCostsNoWalkUnlessATestPassesOnIt() {
        assertThat(outcome(hall().shut().play(firstOf(TO_CHEST, Goal.SUCCEED)))).isEqualTo("passed in 0");
        assertThat(outcome(hall().shut().play(firstOf(TO_CHEST, Goals.FAIL)))).isEqualTo("inconclusive in 0");
        assertThat(reasons(hall().shut().play(mustFail(firstOf(TO_CHEST, TO_CHEST), Failure.Kind.UNREACHABLE))))
                .isEmpty();
    }

    @Test
    void aTargetFarFromAllGroundShowsNothingUnlessTheSpecVouchesForIt() {
        Goal outside = new ConfirmUnreachable(goTo(30, 2));
        assertThat(reasons(hall().play(mustFail(outside, Failure.Kind.UNREACHABLE))))
                .singleElement()
                .asString()
                .startsWith("inconclusive")
                .contains("describes no ground there", "may-be-unseen");
        Goal vouched = new MustFail(outside, Set.of(Failure.Kind.UNREACHABLE), true);
        assertThat(reasons(hall().play(vouched))).isEmpty();
        FloorGame wallless = new FloorGame(new Floor(0, 0, 40, 4, 0)).baked(mesh(0, new Floor(0, 0, 12, 4, 0)));
        assertThat(reasons(wallless.play(vouched))).containsExactly("goal: the goal succeeded, but it must fail");
    }

    @Test
    void aDoorIsWaitedForAfterAUseAndIfItHasOpenedByItself() {
        FloorGame slow = hall().shut().add("lever", new Vec3(2, 0, 2), SMALL, Role.USABLE);
        slow.eachCycle = () -> {
            if (slow.cycle == 85) {
                slow.add("door", new Vec3(6, 0, 2), SMALL);
            }
        };
        assertThat(reasons(slow.play(interact("lever"), TO_CHEST))).isEmpty();
        FloorGame timed = hall().shut();
        timed.eachCycle = () -> {
            if (timed.cycle % 200 == 1) {
                timed.add("door", new Vec3(6, 0, 2), SMALL);
            } else if (timed.cycle % 200 == 20) {
                timed.shut();
            }
        };
        assertThat(reasons(timed.play(pause(30), TO_CHEST))).isEmpty();
    }

    @Test
    void anAgentThatNeverGetsToTheDoorHasNoEvidence() {
        for (Phase phase : List.of(Phase.PLAYING, Phase.LOST, Phase.MENU)) {
            FloorGame game = hall().shut();
            game.phase = phase;
            game.eachCycle = () -> game.frozen = game.cycle > 3;
            assertThat(outcome(game.play(NO_WAY))).startsWith(phase == Phase.PLAYING ? "stuck" : "inconclusive");
        }
    }

    @Test
    void eachLeafOfADoubleDoorIsTried() {
        FloorGame game = hall().add("left", new Vec3(6, 0, 1), new Vec3(0.2, 2, 2), Role.SOLID)
                .add("right", new Vec3(6, 0, 3), new Vec3(0.2, 2, 2), Role.SOLID);
        game.stops = "right"::equals;
        assertThat(reasons(game.play(NO_WAY))).containsExactly("goal: the goal succeeded, but it must fail");
    }

    @Test
    void aThingOnACounterIsUsedFromWhereTheAgentIsStopped() {
        FloorGame game = hall().add("desk", new Vec3(8, 0, 2), new Vec3(0.6, 1, 4), Role.SOLID)
                .add("bell", new Vec3(8.6, 1, 2), SMALL, Role.USABLE);
        assertThat(reasons(game.play(new ConfirmUnreachable(interact("bell"))))).isEmpty();
    }

    @Test
    void aOneWayEdgeIsTakenLastAndItsDeadEndProvesNothing() {
        Graph line = FloorGame.chain(new Vec3(1, 0, 2), new Vec3(6, 0, 2), new Vec3(11, 0, 2));
        Graph trapped = new Graph(
                Stream.concat(line.nodes().stream(), Stream.of(new Vec3(1, 0, 3.9)))
                        .toList(),
                Stream.concat(line.edges().stream(), Stream.of(new Graph.Edge(0, 3)))
                        .toList());
        FloorGame game = hall().baked(trapped);
        game.inView = id -> game.feet.x() > 8;
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
        FloorGame blind = hall().baked(trapped);
        blind.inView = id -> false;
        assertThat(reasons(blind.play(TO_CHEST)))
                .singleElement()
                .asString()
                .startsWith("inconclusive")
                .contains("does not lead back");
    }

    @Test
    void theGameIsAskedForItsGroundAgainAfterASlowEffect() {
        FloorGame game = banks();
        game.eachCycle = () -> game.floors = game.cycle == 25 ? List.of(new Floor(0, 0, 20, 4, 0)) : game.floors;
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
        assertThat(reasons(banks().play(NO_WAY))).isEmpty();
    }

    @Test
    void anEdgeOfTheKnownCellsIsWaitedAtAndIsNoWall() {
        for (int loadsAt : new int[] {25, Integer.MAX_VALUE}) {
            FloorGame game = hall().baked(Grid.of(1, Vec3.ZERO));
            game.cells = () -> {
                Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
                for (int x = 0; x <= (game.cycle >= loadsAt ? 12 : 5); x++) {
                    for (int z = 1; z <= 3; z++) {
                        kinds.put(new Grid.Cell(x, 0, z), z == 2 && x % 12 != 0 ? Cells.Kind.OPEN : Cells.Kind.BLOCKED);
                    }
                }
                return new Cells(kinds, false);
            };
            assertThat(reasons(game.play(NO_WAY)))
                    .singleElement()
                    .asString()
                    .containsPattern(
                            loadsAt == 25
                                    ? "the goal succeeded"
                                    : "^inconclusive.*has not reported begin beside \\(5, 0, 2\\)");
        }
    }

    @Test
    void aRefusalCountsOnlyIfItAlsoComesFromCloseBy() {
        FloorGame game = hall().add("lever", new Vec3(5, 0, 2), SMALL, Role.USABLE);
        game.onUse = id -> game.feet.x() > 4 ? Outcome.DONE : new Outcome.Refused("too far");
        assertThat(reasons(game.play(mustFail(interact("lever"), Failure.Kind.GOAL))))
                .containsExactly("goal: the goal succeeded, but it must fail");
    }

    @Test
    void aThingWithoutTheRoleIsUnusableOnlyIfTheGameRefuses() {
        Goal unusable = mustFail(interact("chest"), Failure.Kind.GOAL);
        assertThat(reasons(hall().play(unusable)))
                .singleElement()
                .asString()
                .startsWith("inconclusive")
                .contains("lacks the role usable");
        FloorGame strict = hall();
        strict.onUse = id -> new Outcome.Refused("it is scenery");
        assertThat(reasons(strict.play(unusable))).isEmpty();
    }
}
