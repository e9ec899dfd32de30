package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.FloorGame.banks;
import static dev.iv4xr.engine.FloorGame.hall;
import static dev.iv4xr.engine.FloorGame.mesh;
import static dev.iv4xr.engine.Goals.approach;
import static dev.iv4xr.engine.Goals.goTo;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.FloorGame;
import dev.iv4xr.engine.FloorGame.Floor;
import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.tactic.MoveTarget;
import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the passages that a layout does not show, such as gaps, links, teleporters and lifts. */
class PossiblePassagesTest {
    private static final Goal TO_CHEST = new ConfirmUnreachable(approach("chest"));
    private static final Goal NO_WAY = mustFail(TO_CHEST, Failure.Kind.UNREACHABLE);
    private static final Vec3 SMALL = new Vec3(0.4, 0.4, 0.4);
    private static final Vec3 PAD = new Vec3(1, 0.1, 1);

    @Test
    void aDoorwayThatWasBakedShutIsTried() {
        Mesh parted = mesh(0.3, new Floor(0.3, 0.3, 5.5, 3.7, 0), new Floor(6.5, 0.3, 11.7, 3.7, 0));
        assertThat(reasons(hall().baked(parted).play(TO_CHEST))).isEmpty();
        assertThat(reasons(hall().shut().baked(parted).play(NO_WAY))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 3.3, 8.6})
    void aDoorwayThatLeftNoTraceInTheMeshIsFoundAlongTheWall(double z) {
        Floor near = new Floor(0, 0, 5, 10, 0);
        Floor far = new Floor(6, 0, 12, 10, 0);
        FloorGame open = new FloorGame(near, far, new Floor(5, z - 0.5, 6, z + 0.5, 0)).baked(mesh(0, near, far));
        assertThat(reasons(open.add("chest", new Vec3(11, 0, 5), SMALL).play(TO_CHEST)))
                .isEmpty();
        assertThat(reasons(new FloorGame(near, far)
                        .add("chest", new Vec3(11, 0, 5), SMALL)
                        .play(NO_WAY)))
                .isEmpty();
    }

    @Test
    void anOffMeshLinkIsTakenOrLeavesItOpen() {
        FloorGame game = banks();
        Mesh plain = mesh(0, game.floors.toArray(Floor[]::new));
        game.baked(new Mesh(
                plain.vertices(),
                plain.indices(),
                0,
                List.of(new Mesh.Link(new Vec3(5.5, 0, 2), new Vec3(14.5, 0, 2)))));
        assertThat(reasons(game.play(NO_WAY)))
                .singleElement()
                .asString()
                .startsWith("inconclusive")
                .contains("could not take the off-mesh link at (5.5, 0, 2)");
        game.floors = List.of(new Floor(0, 0, 20, 4, 0));
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void aCrateOnTheEdgeOfAGraphIsWalkedRound() {
        FloorGame game = hall().baked(FloorGame.chain(new Vec3(1, 0, 2), new Vec3(10, 0, 2)))
                .add("crate", new Vec3(6, 0, 1.4), new Vec3(1, 1, 2.6), Role.SOLID);
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void severalDoorwaysOrDropsInARowAreTriedAlsoForWhatIsOutOfSight() {
        FloorGame rooms = hall().baked(mesh(
                0.3,
                new Floor(0.3, 0.3, 3.5, 3.7, 0),
                new Floor(4.5, 0.3, 7.5, 3.7, 0),
                new Floor(8.5, 0.3, 11.7, 3.7, 0)));
        rooms.inView = id -> rooms.feet.x() > 8;
        assertThat(reasons(rooms.play(TO_CHEST))).isEmpty();
        FloorGame steps = new FloorGame(new Floor(0, 0, 4, 4, 4), new Floor(4, 0, 12, 4, 2), new Floor(12, 0, 20, 4, 0))
                .add("chest", new Vec3(19, 0, 2), SMALL);
        steps.feet = new Vec3(1, 4, 2);
        steps.deepestStep = 2;
        assertThat(reasons(steps.play(TO_CHEST))).isEmpty();
    }

    @Test
    void anUprightPortalThatTakesSecondsIsTried() {
        FloorGame game = banks().add("portal", new Vec3(5, 0, 2), new Vec3(0.2, 2.2, 1.4));
        int[] charge = {0};
        game.eachCycle = () -> game.feet = game.things.get("portal").bounds().contains(game.feet) && ++charge[0] > 40
                ? new Vec3(17, 0, 2)
                : game.feet;
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void coverageKnowsOfGroundBehindAThinWallAndOfAFerry() {
        Function<FloorGame, Boolean> isWhole = game -> game.play(new Assert(
                        Goals.expression(scope -> scope.agent()
                                        .groundMap()
                                        .squares()
                                        .atUnseenEdge()
                                        .isEmpty()
                                && scope.agent()
                                        .groundMap()
                                        .squares()
                                        .platforms()
                                        .isEmpty()),
                        false,
                        false))
                .passed();
        assertThat(isWhole.apply(
                        hall().baked(mesh(0.3, new Floor(0.3, 0.3, 3.5, 3.7, 0), new Floor(4.5, 0.3, 11.7, 3.7, 0)))))
                .isFalse();
        assertThat(isWhole.apply(banks())).isTrue();
        assertThat(isWhole.apply(banks().add("ferry", new Vec3(10, -0.2, 2), new Vec3(3, 0.2, 4), Role.MOBILE)))
                .isFalse();
    }

    @Test
    void aCorridorThatTheMeshHasIsTriedThoughTheBodySeemsNotToFit() {
        FloorGame game = hall().baked(
                        mesh(0, new Floor(0, 0, 3, 4, 0), new Floor(3, 0.5, 9, 0.8, 0), new Floor(9, 0, 12, 4, 0)));
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void theAgentStepsBackFromAPitAndIfItFallsTheTestShowsNothing() {
        for (boolean sheer : new boolean[] {false, true}) {
            FloorGame game = hall().baked(mesh(0, new Floor(0, 0, 5, 4, 0), new Floor(6, 0, 12, 4, 0)));
            game.floors = List.of(
                    new Floor(0, 0, 5, 4, 0),
                    new Floor(5, 0, 5.2, 4, sheer ? -9 : -0.1),
                    new Floor(5.2, 0, 6, 4, -9),
                    new Floor(6, 0, 12, 4, 0));
            game.deepestStep = 10;
            assertThat(outcome(game.play(NO_WAY))).startsWith(sheer ? "inconclusive" : "passed");
        }
    }

    @Test
    void seamsTooWideToJoinAreCrossedOneAfterAnother() {
        Mesh tiles = mesh(
                0,
                IntStream.range(0, 8)
                        .mapToObj(i -> new Floor(i / 2 * 3 + 0.12, i % 2 * 2 + 0.12, i / 2 * 3 + 3, i % 2 * 2 + 2, 0))
                        .toArray(Floor[]::new));
        assertThat(reasons(hall().baked(tiles).play(TO_CHEST))).isEmpty();
    }

    @Test
    void aDropOntoTheTargetsGroundIsTried() {
        for (boolean railed : new boolean[] {false, true}) {
            FloorGame game = new FloorGame(new Floor(0, 0, 5, 4, 1.5), new Floor(5, 0, 12, 4, 0))
                    .add("chest", new Vec3(11, 0, 2), SMALL);
            game.feet = new Vec3(1, 1.5, 2);
            game.deepestStep = railed ? 0.3 : 2;
            assertThat(reasons(game.play(railed ? NO_WAY : TO_CHEST))).isEmpty();
        }
    }

    @Test
    void aFerryIsRiddenAndOneThatNeverDocksLeavesItOpen() {
        for (boolean runs : new boolean[] {true, false}) {
            FloorGame game = banks();
            List<Floor> land = game.floors;
            game.baked(mesh(0, land.toArray(Floor[]::new)));
            double[] at = {10};
            game.eachCycle = () -> {
                double x = runs ? Math.max(7.5, Math.min(12.5, 10 + 3 * Math.sin(game.cycle / 20.0))) : 10;
                game.feet = game.feet.x() > 6 && game.feet.x() < 14 ? game.feet.plus(x - at[0], 0, 0) : game.feet;
                at[0] = x;
                game.add("ferry", new Vec3(x, -0.2, 2), new Vec3(3, 0.2, 4), Role.MOBILE);
                game.floors = List.of(land.get(0), land.get(1), new Floor(x - 1.5, 0, x + 1.5, 4, 0));
            };
            assertThat(reasons(game.play(NO_WAY)))
                    .singleElement()
                    .asString()
                    .containsPattern(runs ? "the goal succeeded" : "^inconclusive.*'ferry' may be a lift or a ferry");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLiftThatWaitsToBeUsedIsUsed(boolean onMesh) {
        Floor below = new Floor(0, 0, 4, 4, 0);
        Floor above = new Floor(0, 0, 4, 4, 4);
        FloorGame game = new FloorGame()
                .baked(mesh(0, onMesh ? new Floor(0, 0, 7, 4, 0) : below, above))
                .add("chest", new Vec3(1, 4, 2), SMALL);
        double[] height = {0, 0};
        game.onUse = id -> {
            height[1] = 0.1;
            return Outcome.DONE;
        };
        game.eachCycle = () -> {
            height[0] = Math.min(4, height[0] + height[1]);
            game.feet = game.feet.x() > 4 ? new Vec3(game.feet.x(), height[0], game.feet.z()) : game.feet;
            game.add("lift", new Vec3(5.5, height[0] - 0.2, 2), new Vec3(3, 0.2, 4), Role.USABLE);
            game.floors = List.of(below, above, new Floor(4, 0, 7, 4, height[0]));
        };
        game.eachCycle.run();
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void aBridgeThatTheLayoutLacksIsWalkedOver() {
        FloorGame game = banks();
        game.baked(mesh(0, game.floors.toArray(Floor[]::new)))
                .add("bridge", new Vec3(10, -0.2, 2), new Vec3(8, 0.2, 2));
        game.floors = List.of(game.floors.get(0), game.floors.get(1), new Floor(6, 1, 14, 3, 0));
        assertThat(reasons(game.play(TO_CHEST))).isEmpty();
    }

    @Test
    void padsAreSteppedOnAndKnownOnesUsedAgain() {
        FloorGame game = banks().add("pad1", new Vec3(5, 0, 1), PAD).add("pad2", new Vec3(15, 0, 1), PAD);
        game.eachCycle = () -> Map.of("pad1", new Vec3(17, 0, 3), "pad2", new Vec3(3, 0, 3))
                .forEach((pad, exit) ->
                        game.feet = game.things.get(pad).bounds().contains(game.feet) ? exit : game.feet);
        assertThat(reasons(game.play(TO_CHEST, new ConfirmUnreachable(goTo(1, 1)), TO_CHEST)))
                .isEmpty();
    }

    @Test
    void aTeleporterWithNoEntityIsRememberedOnceMet() {
        FloorGame game = banks();
        game.eachCycle = () -> game.feet = game.feet.x() > 5 && game.feet.x() < 6
                ? new Vec3(17, 0, 2)
                : game.cycle == 40 ? new Vec3(1, 0, 2) : game.feet;
        assertThat(reasons(game.play(
                        new Push(Operand.of(new MoveTarget.Point(new Vec3(5.5, 0, 2), 0))), pause(40), NO_WAY)))
                .containsExactly("goal: the goal succeeded, but it must fail");
    }

    @Test
    void whatAFerryMayLeadToIsNotKnownToBeOutOfReach() {
        FloorGame game = banks();
        Goal known = new Assert(
                Goals.expression(scope ->
                        scope.agent().groundMap().reachability(NavigationTarget.point(new Vec3(19, 0, 2), 1))
                                instanceof GroundMap.Reachability.Known),
                false,
                false);
        assertThat(game.play(known).passed()).isTrue();
        assertThat(game.add("ferry", new Vec3(10, -0.2, 2), new Vec3(3, 0.2, 4), Role.MOBILE)
                        .play(known)
                        .passed())
                .isFalse();
    }
}
