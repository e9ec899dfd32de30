package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Layouts.floor;
import static dev.iv4xr.engine.navigation.Layouts.graph;
import static dev.iv4xr.engine.navigation.Layouts.quads;
import static dev.iv4xr.engine.navigation.Layouts.rectangle;
import static dev.iv4xr.engine.navigation.Layouts.room;
import static dev.iv4xr.engine.navigation.Scene.at;
import static dev.iv4xr.engine.navigation.Scene.door;
import static dev.iv4xr.engine.navigation.Scene.hazard;
import static dev.iv4xr.engine.navigation.Scene.thing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.world.Layout;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Getting stuck and getting free, and planning anew on the way. */
class JourneyTest {
    private static final Vec3 GOAL = at(8, 1.5);

    private final Scene scene = new Scene(at(1, 1.5));
    private Navigator navigator;
    private Walk trip;

    private void setOut(Layout layout) {
        navigator = scene.on(layout);
        trip = navigator.walker().walkTo(() -> NavigationTarget.point(GOAL, 0.1));
    }

    /** Holds the feet still, and returns for how many cycles the trip went on asking for moves. */
    private int holdUntilStalled() {
        int cycles = 0;
        for (; cycles < 40 && trip.next() instanceof WalkStep.Move; cycles++) {
            scene.tick();
        }
        return cycles;
    }

    private Optional<Vec3> stallAndRecover() {
        holdUntilStalled();
        Optional<Vec3> step = navigator.walker().recover();
        scene.tick();
        return step;
    }

    @Test
    void aSecondAndAHalfWithoutHeadwayIsAStall() {
        setOut(room(9, 3));
        scene.walk(trip, 4);
        assertThat(navigator.stallPlace()).isNull();
        assertThat(navigator.walker().recover()).isEmpty();

        assertThat(holdUntilStalled()).isBetween(11, 12);
        assertThat(navigator.stallPlace()).isEqualTo(scene.feet);
        scene.tick();
        assertThat(trip.next()).isEqualTo(new WalkStep.Stalled(GOAL));
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void helpMustComeByTheNextCycle(int delay, boolean helps) {
        setOut(room(9, 3));
        holdUntilStalled();
        scene.pass(delay);

        assertThat(navigator.walker().recover().isPresent()).isEqualTo(helps);
        assertThat(navigator.walker().recover()).isEmpty();
    }

    @Test
    void itStepsABodysWidthToOneSideForAMomentAndNextTimeToTheOther() {
        setOut(room(9, 3));

        Vec3 first = stallAndRecover().orElseThrow();
        assertThat(scene.walk(trip, 2)).isEqualTo(new WalkStep.Move(first));
        assertThat(trip.next()).isNotEqualTo(new WalkStep.Move(first));
        scene.putAt(at(1, 1.5));
        Vec3 second = stallAndRecover().orElseThrow();

        assertThat(first.distanceTo(at(1, 1))).isLessThan(0.1);
        assertThat(second.distanceTo(at(1, 2))).isLessThan(0.1);
    }

    @Test
    void aSidestepIsAtRightAnglesToASlantedWalkToo() {
        scene.putAt(at(1, 8.5));
        setOut(room(9, 10));

        Vec3 aside = stallAndRecover().orElseThrow().minus(scene.feet);

        assertThat(aside.distanceTo(Vec3.ZERO)).isCloseTo(0.5, within(1e-9));
        assertThat(aside.dot(scene.feet.headingTo(GOAL))).isCloseTo(0, within(0.1));
    }

    @Test
    void aSidestepAvoidsAHazard() {
        scene.show(hazard("fire", 1, 0.4));
        setOut(room(9, 3));

        assertThat(stallAndRecover().orElseThrow().z()).isGreaterThan(1.9);
    }

    @Test
    void withNoRoomBesideItBacksOff() {
        setOut(quads(List.of(rectangle(0, 1.4, 9, 1.6, 0))));

        assertThat(stallAndRecover().orElseThrow().distanceTo(at(0.5, 1.5))).isLessThan(0.05);
    }

    @Test
    void onAGraphItNeverStepsOffTheEdges() {
        setOut(graph(List.of(scene.feet, GOAL), 0, 1));

        assertThat(stallAndRecover()).contains(scene.feet);
    }

    @Test
    void afterTenTriesItIsBeyondHelp() {
        setOut(graph(List.of(scene.feet, GOAL), 0, 1));
        for (int i = 0; i < 10; i++) {
            assertThat(stallAndRecover()).isPresent();
            navigator.forgetGuesses();
        }

        assertThat(stallAndRecover()).isEmpty();
        assertThat(holdUntilStalled()).isZero();
        assertThat(navigator.walker().recover()).isEmpty();
    }

    @Test
    void fromTheSecondStallItPlansRoundTheSpotAhead() {
        setOut(room(9, 3));
        stallAndRecover();
        stallAndRecover();
        scene.pass(2);

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.closest(at(1.375, 1.5))).isGreaterThan(0.24);
    }

    @Test
    void aWayThatOnlyAGuessClosesIsStalledAndOpensWhenThatIsDropped() {
        setOut(quads(List.of(rectangle(0, 1.4, 9, 1.6, 0))));
        NavigationTarget target = NavigationTarget.point(GOAL, 0.1);
        stallAndRecover();
        assertThat(navigator.reach(target)).isEqualTo(new Navigator.Reach.Known(true, List.of()));
        stallAndRecover();

        assertThat(scene.walk(navigator, target)).isEqualTo(new WalkStep.Stalled(GOAL));
        navigator.forgetGuesses();
        assertThat(scene.walk(navigator, target)).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void aGuessIsNotNamedAmongWhatBlocksTheWay() {
        setOut(quads(List.of(rectangle(0, 1.4, 9, 1.6, 0))));
        stallAndRecover();
        stallAndRecover();
        scene.show(door("E", 6, 1.5), door("D", 4, 1.5));

        assertThat(scene.walk(navigator, GOAL)).isEqualTo(new WalkStep.NoRoute(List.of("D", "E")));
    }

    @Test
    void aTripThatWasLeftGoesOnFromWhereTheAgentIsWithFreshPatience() {
        setOut(floor(".........\n.........\n.........\n.########\n........."));
        scene.walk(trip, 4);
        Stream.of(at(1, 2), at(0, 2), at(0, 3), at(0, 4), at(1, 4), at(2, 4)).forEach(scene::putAt);
        scene.pass(20);
        scene.trail.clear();

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.closest(at(0, 3))).isLessThan(0.4);
    }

    @Test
    void waitingAtAShutDoorOrAtTheGoalUsesUpNoPatience() {
        scene.show(thing("gate", at(4, 1.5), 3, Role.SOLID));
        setOut(room(9, 3));
        for (int i = 0; i < 15; i++) {
            assertThat(trip.next()).isEqualTo(new WalkStep.NoRoute(List.of("gate")));
            scene.tick();
        }
        scene.destroy("gate");
        for (int i = 0; i < 15; i++) {
            assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
            scene.tick();
        }
        scene.putAt(at(7, 1.5));

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void offTheGroundItWaitsAndThenStalls() {
        setOut(room(9, 3));
        scene.putAt(new Vec3(1, 5, 1.5));

        assertThat(trip.next()).isEqualTo(new WalkStep.Move(scene.feet));
        navigator.noteWalkGivenUp();
        assertThat(navigator.walksGivenUp()).isZero();
        assertThat(holdUntilStalled()).isLessThan(13);
        scene.putAt(at(1, 1.5));
        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        navigator.noteWalkGivenUp();
        assertThat(navigator.walksGivenUp()).isEqualTo(1);
    }

    @Test
    void aLongDetourRoundADoorThatShutsIsNoStall() {
        scene.feet = at(1, 1);
        scene.tick();
        setOut(floor("#########\n.........\n.#######.\n.#######.\n........."));
        scene.walk(trip, 14);
        scene.show(door("D", 6, 1));

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.closest(at(4, 4))).isLessThan(0.4);
    }

    @Test
    void aHazardThatAppearsAheadIsWalkedRound() {
        setOut(room(9, 3));
        scene.walk(trip, 3);
        scene.show(hazard("fire", 5, 1.5));

        assertThat(scene.walk(trip)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.closest(at(5, 1.5))).isGreaterThan(0.76);
    }

    @Test
    void aTargetThatMovesIsFollowed() {
        Walk chase = scene.on(room(9, 3)).walker()
                .walkTo(() -> NavigationTarget.point(scene.trail.size() < 5 ? GOAL : at(3, 2.5), 0.1));

        assertThat(scene.walk(chase)).isEqualTo(WalkStep.ARRIVED);
        assertThat(scene.feet).isEqualTo(at(3, 2.5));
    }

    @Test
    void aLeapBeyondTwiceItsSpeedAndThreeRadiiIsATeleportAndCallsForANewPlan() {
        setOut(quads(List.of(rectangle(0, 0, 9, 3, 0), rectangle(0, 5, 9, 8, 0))));
        scene.putAt(at(2.25, 1.5));
        assertThat(navigator.wasMoved()).isFalse();
        scene.putAt(at(3.55, 1.5));
        assertThat(navigator.wasMoved()).isTrue();
        assertThat(trip.next()).isInstanceOf(WalkStep.Move.class);

        scene.putAt(at(3, 6));

        assertThat(trip.next()).isEqualTo(new WalkStep.NoRoute(List.of()));
    }

    @ParameterizedTest
    @CsvSource({"0.9, true", "1.6, false"})
    void itGoesStraightUpToAChaserOnlyInANarrowWay(double room, boolean meets) {
        setOut(quads(List.of(rectangle(0, 1.5 - room, 9, 1.5 + room, 0))));
        DoubleStream.of(5, 5, 4.9)
                .forEach(x -> scene.show(thing("E", at(x, 1.5), 0.5, Role.SOLID, Role.MOBILE, Role.HAZARD)));

        assertThat(trip.next().equals(new WalkStep.Move(at(4.9, 1.5)))).isEqualTo(meets);
    }
}
