package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Layouts.fromAbove;
import static dev.iv4xr.engine.navigation.Layouts.fromTheSide;
import static dev.iv4xr.engine.navigation.Layouts.graph;
import static dev.iv4xr.engine.navigation.Scene.BODY;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.door;
import static dev.iv4xr.engine.navigation.Scene.hazard;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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

class NetworkRoutesTest {
    private static final Grid CHANGING = new Grid(1, Vec3.ZERO, false, 1, 3, true);
    private static final WalkStep NO_ROUTE = new WalkStep.NoRoute(List.of());
    private static final Navigator.Reach GUESS =
            new Navigator.Reach.Unknown("ground not yet seen may lead there; explore first");
    private static final Navigator.Reach CLOSED = new Navigator.Reach.Known(false, List.of());

    private final Scene scene = new Scene(at(0, 0));

    private static WalkStep firstStride(Navigator navigator, Vec3 goal) {
        return navigator.walker().walkTo(() -> NavigationTarget.point(goal, 0.1)).next();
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
            Scene walker = new Scene(at(0, 0));
            Vec3 goal = at(6, dice.nextInt(7));

            walker.walk(walker.on(Layouts.FLAT, fromAbove(new String(picture))), goal);

            assertThat(walker.trail.size() * Scene.STRIDE)
                    .as(new String(picture))
                    .isEqualTo((double) steps.getOrDefault(goal, 0));
        }
    }

    @Test
    void aStraightRunOfCellsIsOneMoveButAGraphIsWalkedNodeByNode() {
        assertThat(firstStride(scene.on(graph("....\n###.")), at(3, 1))).isEqualTo(new WalkStep.Move(at(1, 0)));
        assertThat(firstStride(scene.on(Layouts.FLAT, fromAbove("....\n###.")), at(3, 1)))
                .isEqualTo(new WalkStep.Move(at(3, 0)));
    }

    @Test
    void aNodeThatIsNearEnoughBeatsAPointOnAnEdge() {
        Navigator navigator = scene.on(graph(List.of(at(0, 0), at(4, 0), at(30, 0)), 0, 1, 1, 2));

        scene.walk(navigator, NavigationTarget.point(at(4.8, 0.5), 1));
        assertThat(scene.feet).isEqualTo(at(4, 0));
        scene.walk(navigator, NavigationTarget.point(at(20, 0.5), 1));
        assertThat(scene.feet.rounded()).isEqualTo(at(20, 0));
    }

    @Test
    void ofTheNodesThatAreNearEnoughItGoesToTheNearest() {
        scene.walk(scene.on(graph(".......")), NavigationTarget.point(at(5.2, 0), 3));

        assertThat(scene.feet).isEqualTo(at(5, 0));
    }

    @Test
    void onAnEdgeItStopsAgainstTheDoorThatItIsGoingTo() {
        Entity gate = thing("gate", at(10, 0), 4, Role.SOLID);
        scene.show(gate);

        assertThat(scene.walk(scene.on(graph(List.of(at(0, 0), at(20, 0)), 0, 1)), NavigationTarget.nextTo(gate, BODY)))
                .isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.feet.x()).isCloseTo(8 - 0.225, within(0.001)).isLessThan(7.775);
    }

    @Test
    void aLongEdgePaysOnlyForAsMuchAsAZoneCanCoverOfIt() {
        scene.show(hazard("fire", 10, 0));

        assertThat(scene.on(graph(List.of(at(0, 0), at(20, 0)), 0, 1)).tollTo(NavigationTarget.point(at(20, 0), 0.1)))
                .isCloseTo(40 * 1.54 * Math.sqrt(2), within(1e-6));
    }

    @Test
    void aOneWayEdgeChangesWhatCanBeReachedAndCautionLeavesItOut() {
        Navigator navigator = scene.on(graph(List.of(at(0, 0), at(4, 0), at(8, 0)), 0, 1, 1, 0, 1, 2));
        NavigationTarget home = NavigationTarget.point(at(0, 0), 0.1);
        Walk trip = navigator.walker().walkTo(() -> NavigationTarget.point(at(8, 0), 0.1));
        navigator.setCautious(true);
        assertThat(scene.walk(navigator, at(4, 0))).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.walk(trip)).isEqualTo(NO_ROUTE);
        assertThat(navigator.reach(home)).isNotEqualTo(CLOSED);

        navigator.setCautious(false);

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        assertThat(navigator.reach(home)).isEqualTo(CLOSED);
    }

    @Test
    void aDropThatCannotBeJumpedBackIsLeftForALongWayRound() {
        scene.putAt(new Vec3(5, 3, 0));

        scene.walk(scene.on(CHANGING, fromTheSide("""
                ......~
                .#####~
                .#####~
                .......""", false)), at(6, 0));

        assertThat(scene.feet).isEqualTo(at(6, 0));
        assertThat(scene.closest(at(0, 0))).isLessThan(1);
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "0, 4", "1, 2", "1, 4"})
    void aCautiousAgentTakesNoDropWhereverItStandsAndWhereverTheTargetIs(int from, int to) {
        scene.putAt(new Vec3(from, 2, 0));
        Navigator navigator = scene.on(CHANGING, fromTheSide("..~~~\n##~~~\n##...", false));

        navigator.setCautious(true);
        assertThat(scene.walk(navigator, at(to, 0))).isEqualTo(NO_ROUTE);
        navigator.setCautious(false);
        assertThat(scene.walk(navigator, at(to, 0))).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void itHasNotArrivedWhileTheFeetAreStillFalling() {
        Walk trip = scene.on(graph(List.of(new Vec3(0, 1, 0)))).walker()
                .walkTo(() -> NavigationTarget.point(new Vec3(0, 1, 0), 0.5));

        assertThat(Stream.of(1.4, 1.3, 1.29, 1.29, 1.01).map(y -> {
                    scene.putAt(new Vec3(0, y, 0));
                    return trip.next().equals(WalkStep.ARRIVED);
                }))
                .containsExactly(false, false, false, true, true);
    }

    @Test
    void aThingBehindAWallOfCellsOrAFixtureIsNotAtHand() {
        scene.putAt(at(2, 0));
        scene.show(thing("pane", at(3, 0), 0.1, Role.SOLID));
        Navigator navigator = scene.on(Layouts.FLAT, fromTheSide("~#~~~\n.#...", false));

        assertThat(Stream.of(0.0, 2.8, 4.0)
                        .map(x -> navigator.isAt(new NavigationTarget(at(x, 0), 3, thing("lever", at(x, 0), 0)))))
                .containsExactly(false, true, false);
    }

    @Test
    void exploringAGraphStandsOnEachWantedNodeOutsideHazards() {
        scene.show(hazard("fire", 2, 3));
        Navigator navigator = scene.on(graph(".....\n##.##\n##.##\n##.##"));

        assertThat(scene.walk(navigator.walker().explore(spot -> spot.x() < 4))).isEqualTo(NO_ROUTE);
        assertThat(scene.trail).contains(at(3, 0), at(2, 2)).doesNotContain(at(4, 0), at(2, 3));
        scene.trail.clear();
        scene.walk(navigator.walker().explore(spot -> spot.x() < 4));
        assertThat(scene.trail).isEmpty();
    }

    @Test
    void exploringCellsEntersAHazardToGetFurtherAndStopsOnceAllIsSeen() {
        scene.show(hazard("fire", 5, 0));
        Walk trip = scene.on(Layouts.FLAT, fromAbove("......?")).walker().explore(spot -> true);
        assertThat(scene.walk(trip, 4)).isEqualTo(new WalkStep.Move(at(5, 0)));

        scene.cells = fromAbove("......#");
        scene.tick();

        assertThat(trip.next()).isEqualTo(NO_ROUTE);
    }

    @Test
    void aTargetOffTheKnownCellsIsSoughtWhereUnseenGroundBeginsNearestToIt() {
        scene.putAt(at(2, 0));
        Navigator navigator = scene.on(Layouts.FLAT, fromAbove("?........?"));
        NavigationTarget far = NavigationTarget.point(at(20, 0), 0.1);

        assertThat(navigator.reach(far)).isEqualTo(GUESS);
        assertThat(firstStride(navigator, far.point())).isEqualTo(new WalkStep.Move(at(8, 0)));
    }

    @Test
    void unseenGroundThatStaysUnseenFromBesideItIsGivenUp() {
        Navigator navigator = scene.on(Layouts.FLAT, fromAbove("....?"));

        assertThat(scene.walk(navigator, at(20, 0))).isEqualTo(NO_ROUTE);
        assertThat(scene.feet).isEqualTo(at(3, 0));
    }

    @Test
    void aDoubtedDoorIsTriedBeforeUnseenGround() {
        scene.putAt(at(2, 0));
        scene.show(door("D", 5, 0));
        Navigator navigator = scene.on(Layouts.FLAT, fromAbove("?........"));
        scene.hide("D");
        assertThat(firstStride(navigator, at(8, 0))).isEqualTo(new WalkStep.Move(at(1, 0)));

        navigator.doubtUnseen();

        assertThat(firstStride(navigator, at(8, 0))).isEqualTo(new WalkStep.Move(at(8, 0)));
    }

    @Test
    void afterAnInteractionChangingCellsAreLookedAtAgainBeforeGivingUp() {
        Navigator navigator = scene.on(CHANGING, fromTheSide(".............#.", false));
        NavigationTarget beyond = NavigationTarget.point(at(14, 0), 0.1);
        Walk trip = navigator.walker().walkTo(() -> beyond);
        assertThat(trip.next()).isEqualTo(NO_ROUTE);

        navigator.doubtUnseen();

        assertThat(navigator.reach(beyond)).isEqualTo(GUESS);
        assertThat(scene.walk(trip)).isEqualTo(NO_ROUTE);
        assertThat(scene.feet)
                .as("sight, less the eye's height and two cells, from the last")
                .isEqualTo(at(12 - 6.5, 0));
    }

    @Test
    void cellsInPlainViewAreNotDoubtedButThoseBehindAFixtureAre() {
        Navigator navigator = scene.on(CHANGING, fromTheSide("....", false));
        navigator.doubtUnseen();
        assertThat(navigator.walker().explore(spot -> true).next()).isEqualTo(NO_ROUTE);

        scene.show(door("D", 2, 0));
        navigator.doubtUnseen();

        assertThat(navigator.walker().explore(spot -> true).next()).isEqualTo(new WalkStep.NoRoute(List.of("D")));
    }
}
