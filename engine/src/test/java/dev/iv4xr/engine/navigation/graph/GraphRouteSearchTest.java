package dev.iv4xr.engine.navigation.graph;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.fromAbove;
import static dev.iv4xr.engine.navigation.TextLayouts.fromTheSide;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.navigation.TextLayouts;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.navigation.terrain.Walk;
import dev.iv4xr.engine.navigation.terrain.WalkStep;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphRouteSearchTest {
    private static final Grid CHANGING = new Grid(1, Vec3.ZERO, false, 1, 3, true);
    private static final WalkStep NO_ROUTE = new WalkStep.NoRoute(List.of());
    private static final GroundMap.Reachability GUESS =
            new GroundMap.Reachability.Unknown("ground not yet seen may lead there; explore first");
    private static final GroundMap.Reachability CLOSED = new GroundMap.Reachability.Known(false, List.of());

    private final ScriptedView view = new ScriptedView(at(0, 0));

    private static WalkStep firstStep(GroundMap groundMap, Vec3 goal) {
        return groundMap
                .navigator()
                .walkTo(() -> NavigationTarget.point(goal, 0.1))
                .next();
    }

    @Test
    void aWalkIsAsShortAsAFloodFillSays() {
        Random dice = new Random(8);
        for (int round = 0; round < 25; round++) {
            char[] picture = ".......\n".repeat(7).toCharArray();
            IntStream.range(0, 14).forEach(i -> picture[1 + dice.nextInt(5) + 8 * dice.nextInt(7)] = '#');
            List<Vec3> open = graph(new String(picture)).nodes();
            Map<Vec3, Integer> steps = new HashMap<>(Map.of(at(0, 0), 0));
            for (int step = 0; step < 30; step++) {
                int done = step;
                List<Vec3> rim = open.stream()
                        .filter(cell -> steps.getOrDefault(cell, -1) == done)
                        .toList();
                rim.forEach(from -> open.stream()
                        .filter(to -> to.distanceTo(from) == 1)
                        .forEach(to -> steps.putIfAbsent(to, done + 1)));
            }
            ScriptedView walker = new ScriptedView(at(0, 0));
            Vec3 goal = at(6, dice.nextInt(7));

            walker.walk(walker.on(TextLayouts.FLAT, fromAbove(new String(picture))), goal);

            assertThat(walker.trail.size() * ScriptedView.STEP_LENGTH)
                    .as(new String(picture))
                    .isEqualTo((double) steps.getOrDefault(goal, 0));
        }
    }

    @Test
    void aStraightRunOfCellsIsOneMoveButAGraphIsWalkedNodeByNode() {
        assertThat(firstStep(view.on(graph("....\n###.")), at(3, 1))).isEqualTo(new WalkStep.Move(at(1, 0)));
        assertThat(firstStep(view.on(TextLayouts.FLAT, fromAbove("....\n###.")), at(3, 1)))
                .isEqualTo(new WalkStep.Move(at(3, 0)));
    }

    @Test
    void aNodeThatIsNearEnoughBeatsAPointOnAnEdge() {
        GroundMap groundMap = view.on(graph(List.of(at(0, 0), at(4, 0), at(30, 0)), 0, 1, 1, 2));

        view.walk(groundMap, NavigationTarget.point(at(4.8, 0.5), 1));
        assertThat(view.feet).isEqualTo(at(4, 0));
        view.walk(groundMap, NavigationTarget.point(at(20, 0.5), 1));
        assertThat(view.feet.rounded()).isEqualTo(at(20, 0));
    }

    @Test
    void ofTheNodesThatAreNearEnoughItGoesToTheNearest() {
        view.walk(view.on(graph(".......")), NavigationTarget.point(at(5.2, 0), 3));

        assertThat(view.feet).isEqualTo(at(5, 0));
    }

    @Test
    void onAnEdgeItStopsAgainstTheDoorThatItIsGoingTo() {
        Entity gate = thing("gate", at(10, 0), 4, Role.SOLID);
        view.show(gate);

        assertThat(view.walk(view.on(graph(List.of(at(0, 0), at(20, 0)), 0, 1)), NavigationTarget.nextTo(gate, BODY)))
                .isEqualTo(WalkStep.ARRIVED);
        assertThat(view.feet.x()).isCloseTo(8 - 0.225, within(0.001)).isLessThan(7.775);
    }

    @Test
    void aLongEdgePaysOnlyForAsMuchAsAZoneCanCoverOfIt() {
        view.show(hazard("fire", 10, 0));

        assertThat(view.on(graph(List.of(at(0, 0), at(20, 0)), 0, 1))
                        .hazardCostTo(NavigationTarget.point(at(20, 0), 0.1)))
                .isCloseTo(40 * 1.54 * Math.sqrt(2), within(1e-6));
    }

    @Test
    void aOneWayEdgeChangesWhatCanBeReachedAndCautionLeavesItOut() {
        GroundMap groundMap = view.on(graph(List.of(at(0, 0), at(4, 0), at(8, 0)), 0, 1, 1, 0, 1, 2));
        NavigationTarget home = NavigationTarget.point(at(0, 0), 0.1);
        Walk walk = groundMap.navigator().walkTo(() -> NavigationTarget.point(at(8, 0), 0.1));
        groundMap.setCautious(true);
        assertThat(view.walk(groundMap, at(4, 0))).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.walk(walk)).isEqualTo(NO_ROUTE);
        assertThat(groundMap.reachability(home)).isNotEqualTo(CLOSED);

        groundMap.setCautious(false);

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        assertThat(groundMap.reachability(home)).isEqualTo(CLOSED);
    }

    @Test
    void aDropThatCannotBeJumpedBackIsLeftForALongWayRound() {
        view.putAt(new Vec3(5, 3, 0));

        view.walk(view.on(CHANGING, fromTheSide("""
                ......~
                .#####~
                .#####~
                .......""", false)), at(6, 0));

        assertThat(view.feet).isEqualTo(at(6, 0));
        assertThat(view.closest(at(0, 0))).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "0, 4", "1, 2", "1, 4"})
    void aCautiousAgentTakesNoDropWhereverItStandsAndWhereverTheTargetIs(int from, int to) {
        view.putAt(new Vec3(from, 2, 0));
        GroundMap groundMap = view.on(CHANGING, fromTheSide("..~~~\n##~~~\n##...", false));

        groundMap.setCautious(true);
        assertThat(view.walk(groundMap, at(to, 0))).isEqualTo(NO_ROUTE);
        groundMap.setCautious(false);
        assertThat(view.walk(groundMap, at(to, 0))).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void itHasNotArrivedWhileTheFeetAreStillFalling() {
        Walk walk = view.on(graph(List.of(new Vec3(0, 1, 0))))
                .navigator()
                .walkTo(() -> NavigationTarget.point(new Vec3(0, 1, 0), 0.5));

        assertThat(Stream.of(1.4, 1.3, 1.29, 1.29, 1.01).map(y -> {
                    view.putAt(new Vec3(0, y, 0));
                    return walk.next().equals(WalkStep.ARRIVED);
                }))
                .containsExactly(false, false, false, true, true);
    }

    @Test
    void aThingBehindAWallOfCellsOrAnObstacleIsNotAtHand() {
        view.putAt(at(2, 0));
        view.show(thing("pane", at(3, 0), 0.1, Role.SOLID));
        GroundMap groundMap = view.on(TextLayouts.FLAT, fromTheSide("~#~~~\n.#...", false));

        assertThat(Stream.of(0.0, 2.8, 4.0)
                        .map(x -> groundMap.isAt(new NavigationTarget(at(x, 0), 3, thing("lever", at(x, 0), 0)))))
                .containsExactly(false, true, false);
    }

    @Test
    void exploringAGraphStandsOnEachWantedNodeOutsideHazards() {
        view.show(hazard("fire", 2, 3));
        GroundMap groundMap = view.on(graph(".....\n##.##\n##.##\n##.##"));

        assertThat(view.walk(groundMap.navigator().explore(spot -> spot.x() < 4)))
                .isEqualTo(NO_ROUTE);
        assertThat(view.trail).contains(at(3, 0), at(2, 2)).doesNotContain(at(4, 0), at(2, 3));
        view.trail.clear();
        view.walk(groundMap.navigator().explore(spot -> spot.x() < 4));
        assertThat(view.trail).isEmpty();
    }

    @Test
    void exploringCellsEntersAHazardToGetFurtherAndStopsOnceAllIsSeen() {
        view.show(hazard("fire", 5, 0));
        Walk walk = view.on(TextLayouts.FLAT, fromAbove("......?")).navigator().explore(spot -> true);
        assertThat(view.walk(walk, 4)).isEqualTo(new WalkStep.Move(at(5, 0)));

        view.cells = fromAbove("......#");
        view.tick();

        assertThat(walk.next()).isEqualTo(NO_ROUTE);
    }

    @Test
    void aTargetOffTheKnownCellsIsSoughtWhereUnseenGroundBeginsNearestToIt() {
        view.putAt(at(2, 0));
        GroundMap groundMap = view.on(TextLayouts.FLAT, fromAbove("?........?"));
        NavigationTarget far = NavigationTarget.point(at(20, 0), 0.1);

        assertThat(groundMap.reachability(far)).isEqualTo(GUESS);
        assertThat(firstStep(groundMap, far.point())).isEqualTo(new WalkStep.Move(at(8, 0)));
    }

    @Test
    void unseenGroundThatStaysUnseenFromBesideItIsGivenUp() {
        GroundMap groundMap = view.on(TextLayouts.FLAT, fromAbove("....?"));

        assertThat(view.walk(groundMap, at(20, 0))).isEqualTo(NO_ROUTE);
        assertThat(view.feet).isEqualTo(at(3, 0));
    }

    @Test
    void aDoubtedDoorIsTriedBeforeUnseenGround() {
        view.putAt(at(2, 0));
        view.show(door("D", 5, 0));
        GroundMap groundMap = view.on(TextLayouts.FLAT, fromAbove("?........"));
        view.hide("D");
        assertThat(firstStep(groundMap, at(8, 0))).isEqualTo(new WalkStep.Move(at(1, 0)));

        groundMap.markUnseenStale();

        assertThat(firstStep(groundMap, at(8, 0))).isEqualTo(new WalkStep.Move(at(8, 0)));
    }

    @Test
    void afterAnInteractionChangingCellsAreLookedAtAgainBeforeGivingUp() {
        GroundMap groundMap = view.on(CHANGING, fromTheSide(".............#.", false));
        NavigationTarget beyond = NavigationTarget.point(at(14, 0), 0.1);
        Walk walk = groundMap.navigator().walkTo(() -> beyond);
        assertThat(walk.next()).isEqualTo(NO_ROUTE);

        groundMap.markUnseenStale();

        assertThat(groundMap.reachability(beyond)).isEqualTo(GUESS);
        assertThat(view.walk(walk)).isEqualTo(NO_ROUTE);
        assertThat(view.feet)
                .as("sight, less the eye's height and two cells, from the last")
                .isEqualTo(at(12 - 6.5, 0));
    }

    @Test
    void cellsInPlainViewAreNotDoubtedButThoseBehindAnObstacleAre() {
        GroundMap groundMap = view.on(CHANGING, fromTheSide("....", false));
        groundMap.markUnseenStale();
        assertThat(groundMap.navigator().explore(spot -> true).next()).isEqualTo(NO_ROUTE);

        view.show(door("D", 2, 0));
        groundMap.markUnseenStale();

        assertThat(groundMap.navigator().explore(spot -> true).next()).isEqualTo(new WalkStep.NoRoute(List.of("D")));
    }
}
