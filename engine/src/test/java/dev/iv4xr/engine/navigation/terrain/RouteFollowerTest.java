package dev.iv4xr.engine.navigation.terrain;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.floor;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static dev.iv4xr.engine.navigation.TextLayouts.quads;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.navigation.GroundMap;
import dev.iv4xr.engine.navigation.ScriptedView;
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

/** Tests stalling, recovering and replanning on the way. */
class RouteFollowerTest {
    private static final Vec3 GOAL = at(8, 1.5);

    private final ScriptedView view = new ScriptedView(at(1, 1.5));
    private GroundMap groundMap;
    private Walk walk;

    private void setOut(Layout layout) {
        groundMap = view.on(layout);
        walk = groundMap.navigator().walkTo(() -> NavigationTarget.point(GOAL, 0.1));
    }

    /** Holds the agent still, and returns for how many cycles the walk kept asking for moves. */
    private int holdUntilStalled() {
        int cycles = 0;
        for (; cycles < 40 && walk.next() instanceof WalkStep.Move; cycles++) {
            view.tick();
        }
        return cycles;
    }

    private Optional<Vec3> stallAndRecover() {
        holdUntilStalled();
        Optional<Vec3> step = groundMap.navigator().recover();
        view.tick();
        return step;
    }

    @Test
    void aSecondAndAHalfWithoutProgressIsAStall() {
        setOut(room(9, 3));
        view.walk(walk, 4);
        assertThat(groundMap.stallPlace()).isNull();
        assertThat(groundMap.navigator().recover()).isEmpty();

        assertThat(holdUntilStalled()).isBetween(11, 12);
        assertThat(groundMap.stallPlace()).isEqualTo(view.feet);
        view.tick();
        assertThat(walk.next()).isEqualTo(new WalkStep.Stalled(GOAL));
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void helpMustComeByTheNextCycle(int delay, boolean helps) {
        setOut(room(9, 3));
        holdUntilStalled();
        view.pass(delay);

        assertThat(groundMap.navigator().recover().isPresent()).isEqualTo(helps);
        assertThat(groundMap.navigator().recover()).isEmpty();
    }

    @Test
    void itStepsABodysWidthToOneSideForAMomentAndNextTimeToTheOther() {
        setOut(room(9, 3));

        Vec3 first = stallAndRecover().orElseThrow();
        assertThat(view.walk(walk, 2)).isEqualTo(new WalkStep.Move(first));
        assertThat(walk.next()).isNotEqualTo(new WalkStep.Move(first));
        view.putAt(at(1, 1.5));
        Vec3 second = stallAndRecover().orElseThrow();

        assertThat(first.distanceTo(at(1, 1))).isLessThan(0.1);
        assertThat(second.distanceTo(at(1, 2))).isLessThan(0.1);
    }

    @Test
    void aSidestepIsAtRightAnglesToASlantedWalkToo() {
        view.putAt(at(1, 8.5));
        setOut(room(9, 10));

        Vec3 aside = stallAndRecover().orElseThrow().minus(view.feet);

        assertThat(aside.length()).isCloseTo(0.5, within(1e-9));
        assertThat(aside.dot(view.feet.headingTo(GOAL))).isCloseTo(0, within(0.1));
    }

    @Test
    void aSidestepAvoidsAHazard() {
        view.show(hazard("fire", 1, 0.4));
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
        setOut(graph(List.of(view.feet, GOAL), 0, 1));

        assertThat(stallAndRecover()).contains(view.feet);
    }

    @Test
    void afterTenTriesItIsBeyondHelp() {
        setOut(graph(List.of(view.feet, GOAL), 0, 1));
        for (int i = 0; i < 10; i++) {
            assertThat(stallAndRecover()).isPresent();
            groundMap.forgetGuesses();
        }

        assertThat(stallAndRecover()).isEmpty();
        assertThat(holdUntilStalled()).isZero();
        assertThat(groundMap.navigator().recover()).isEmpty();
    }

    @Test
    void fromTheSecondStallItPlansRoundTheSpotAhead() {
        setOut(room(9, 3));
        stallAndRecover();
        stallAndRecover();
        view.pass(2);

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(at(1.375, 1.5))).isGreaterThan(0.24);
    }

    @Test
    void aWayThatOnlyAGuessClosesIsStalledAndOpensWhenThatIsDropped() {
        setOut(quads(List.of(rectangle(0, 1.4, 9, 1.6, 0))));
        NavigationTarget target = NavigationTarget.point(GOAL, 0.1);
        stallAndRecover();
        assertThat(groundMap.reachability(target)).isEqualTo(new GroundMap.Reachability.Known(true, List.of()));
        stallAndRecover();

        assertThat(view.walk(groundMap, target)).isEqualTo(new WalkStep.Stalled(GOAL));
        groundMap.forgetGuesses();
        assertThat(view.walk(groundMap, target)).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void aGuessIsNotNamedAmongWhatBlocksTheWay() {
        setOut(quads(List.of(rectangle(0, 1.4, 9, 1.6, 0))));
        stallAndRecover();
        stallAndRecover();
        view.show(door("E", 6, 1.5), door("D", 4, 1.5));

        assertThat(view.walk(groundMap, GOAL)).isEqualTo(new WalkStep.NoRoute(List.of("D", "E")));
    }

    @Test
    void aWalkThatWasLeftGoesOnFromWhereTheAgentIsWithFreshPatience() {
        setOut(floor(".........\n.........\n.........\n.########\n........."));
        view.walk(walk, 4);
        Stream.of(at(1, 2), at(0, 2), at(0, 3), at(0, 4), at(1, 4), at(2, 4)).forEach(view::putAt);
        view.pass(20);
        view.trail.clear();

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(at(0, 3))).isLessThan(0.4);
    }

    @Test
    void waitingAtAShutDoorOrAtTheGoalUsesUpNoPatience() {
        view.show(thing("gate", at(4, 1.5), 3, Role.SOLID));
        setOut(room(9, 3));
        for (int i = 0; i < 15; i++) {
            assertThat(walk.next()).isEqualTo(new WalkStep.NoRoute(List.of("gate")));
            view.tick();
        }
        view.destroy("gate");
        for (int i = 0; i < 15; i++) {
            assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
            view.tick();
        }
        view.putAt(at(7, 1.5));

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
    }

    @Test
    void offTheGroundItWaitsAndThenStalls() {
        setOut(room(9, 3));
        view.putAt(new Vec3(1, 5, 1.5));

        assertThat(walk.next()).isEqualTo(new WalkStep.Move(view.feet));
        groundMap.noteWalkGivenUp();
        assertThat(groundMap.walksGivenUp()).isZero();
        assertThat(holdUntilStalled()).isLessThan(13);
        view.putAt(at(1, 1.5));
        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        groundMap.noteWalkGivenUp();
        assertThat(groundMap.walksGivenUp()).isEqualTo(1);
    }

    @Test
    void aLongDetourRoundADoorThatShutsIsNoStall() {
        view.feet = at(1, 1);
        view.tick();
        setOut(floor("#########\n.........\n.#######.\n.#######.\n........."));
        view.walk(walk, 14);
        view.show(door("D", 6, 1));

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(at(4, 4))).isLessThan(0.4);
    }

    @Test
    void aHazardThatAppearsAheadIsWalkedRound() {
        setOut(room(9, 3));
        view.walk(walk, 3);
        view.show(hazard("fire", 5, 1.5));

        assertThat(view.walk(walk)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.closest(at(5, 1.5))).isGreaterThan(0.76);
    }

    @Test
    void aTargetThatMovesIsFollowed() {
        Walk chase = view.on(room(9, 3))
                .navigator()
                .walkTo(() -> NavigationTarget.point(view.trail.size() < 5 ? GOAL : at(3, 2.5), 0.1));

        assertThat(view.walk(chase)).isEqualTo(WalkStep.ARRIVED);
        assertThat(view.feet).isEqualTo(at(3, 2.5));
    }

    @Test
    void aLeapBeyondTwiceItsSpeedAndThreeRadiiIsATeleportAndCallsForANewPlan() {
        setOut(quads(List.of(rectangle(0, 0, 9, 3, 0), rectangle(0, 5, 9, 8, 0))));
        view.putAt(at(2.25, 1.5));
        assertThat(groundMap.wasTeleported()).isFalse();
        view.putAt(at(3.55, 1.5));
        assertThat(groundMap.wasTeleported()).isTrue();
        assertThat(walk.next()).isInstanceOf(WalkStep.Move.class);

        view.putAt(at(3, 6));

        assertThat(walk.next()).isEqualTo(new WalkStep.NoRoute(List.of()));
    }

    @ParameterizedTest
    @CsvSource({"0.9, true", "1.6, false"})
    void itGoesStraightUpToAChaserOnlyInANarrowWay(double room, boolean meets) {
        setOut(quads(List.of(rectangle(0, 1.5 - room, 9, 1.5 + room, 0))));
        DoubleStream.of(5, 5, 4.9)
                .forEach(x -> view.show(thing("E", at(x, 1.5), 0.5, Role.SOLID, Role.MOBILE, Role.HAZARD)));

        assertThat(walk.next().equals(new WalkStep.Move(at(4.9, 1.5)))).isEqualTo(meets);
    }
}
