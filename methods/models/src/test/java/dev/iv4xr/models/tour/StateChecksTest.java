package dev.iv4xr.models.tour;

import static dev.iv4xr.engine.model.TestModels.partly;
import static dev.iv4xr.engine.model.TestModels.state;
import static dev.iv4xr.models.tour.TestTours.failing;
import static dev.iv4xr.models.tour.TestTours.plan;
import static dev.iv4xr.models.tour.TestTours.tours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.TestModels;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.models.generation.CoverageCriterion;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Tests which checks the tours include. */
class StateChecksTest {
    private static final ModelSnapshot CLOSET =
            TestModels.of("a- A- | a A", "a+ A+ | a A X").by("0a1 1a0");

    private static List<String> covering(ModelSnapshot snapshot) {
        return tours(plan(snapshot, CoverageCriterion.TRANSITIONS));
    }

    /** The checks that a suite must include, each after the number of its state. */
    private static List<String> needed(ModelSnapshot snapshot) {
        return new StateChecks(new ReliableTransitions(snapshot))
                .targets(Set.of(), Set.of()).stream()
                        .map(target ->
                                target.state() + TestTours.text(target.steps().get(0)))
                        .toList();
    }

    @Test
    void aTourChecksTheStartWhatIsOutOfReachAndEachChange() {
        assertThat(covering(CLOSET)).containsExactly("A? X! 0a1 A? a? 1a0 A? a?");
    }

    @Test
    void theThingUsedIsCheckedOnceForEachValueAndItsDoorEachTime() {
        assertThat(tours(plan(CLOSET, CoverageCriterion.PAIRS))).containsExactly("A? X! 0a1 A? a? 1a0 A? a? 0a1 A?");
    }

    @Test
    void whatAnActionLeavesAloneIsCheckedOnceAndAtTheEnd() {
        ModelSnapshot snapshot =
                TestModels.of("A- | A", "#1 A- | A", "#2 A- | A", "#3 A- | A").by("0a1 1a2 2a3");

        assertThat(covering(snapshot)).containsExactly("A? 0a1 A? 1a2 2a3 A?");
    }

    @Test
    void aLaterTourDoesNotRepeatThat() {
        ModelSnapshot snapshot =
                TestModels.of("a- | a", "a+ | a", "a+ #2 | a", "a+ #3 | a").by("0a1 1b2 1c3");

        assertThat(covering(snapshot)).containsExactly("0a1 a? 1b2", "0a1 1c3");
    }

    @Test
    void aFixtureThatComesBackIntoReachChangedIsChecked() {
        ModelSnapshot snapshot = TestModels.of("A- | A", "#1 A+ | A", "#2", "#3 A- | A", "#4", "#5 A+ | A", "#6")
                .by("0a1 1a2 2a3 3a4 4a5 5a6");

        assertThat(covering(snapshot)).containsExactly("A? 0a1 A? 1a2 2a3 A? 3a4 4a5 A? 5a6");
    }

    @Test
    void aThingThatAnActionTakesAwayIsCheckedThoughNothingCanReachIt() {
        assertThat(covering(TestModels.of("k- | k", "k!").by("0k1"))).containsExactly("0k1 k?");
    }

    @Test
    void theWorldIsCheckedOnlyIfItIsKnownToChange() {
        assertThat(covering(TestModels.of("$-", "#1 $-").by("0a1"))).containsExactly("0a1");
        assertThat(covering(TestModels.of("$-", "#1 $+").by("0a1"))).containsExactly("$? 0a1 $?");
    }

    @Test
    void aFixtureHasPropertiesStaysPutAndIsNoSwitch() {
        ModelSnapshot snapshot = TestModels.of("a- A- B C! X+ Y+ Z+")
                .with("Y", new ModelEntity("cat", Vec3.ZERO, false, false, true))
                .with("Z", new ModelEntity("gate", Vec3.ZERO, true, true, false))
                .by("");

        assertThat(new StateChecks(new ReliableTransitions(snapshot)).fixtures(0))
                .containsExactly("A", "X", "Z");
    }

    @Test
    void threeOfTheFourStatesOfTwoSwitchesShowEveryStrayLinkAndNearOnesComeFirst() {
        ModelSnapshot snapshot =
                TestModels.of("A- | A", "#1 A-", "#2 A- | A", "#3 A- | A").by("0a1 0b2 1b3");

        assertThat(needed(snapshot)).containsExactly("0A?", "2A?", "3A?");
    }

    @Test
    void oneThingStandsForItsRoomWhereMostElseIsInReach() {
        ModelSnapshot snapshot =
                TestModels.of("| a", "a+ | a b X", "a+ b+ | a b X Y Z A").by("0a1 1b2");

        assertThat(needed(snapshot)).containsExactlyInAnyOrder("0b!", "1Y!");
    }

    @Test
    void nothingIsMissedThatIsGoneMovesWasNeverReachedOrWasNotLookedFor() {
        ModelSnapshot snapshot = TestModels.of("k- Z | k Y X", "k! | X")
                .and(partly(state("a+")))
                .with("Y", new ModelEntity("cat", Vec3.ZERO, false, false, true))
                .by("0k1 0a2");

        assertThat(needed(snapshot)).containsExactly("0a!");
    }

    @Test
    void aCheckThatFailsOnTheGameIsLeftOutAndItsTransitionKept() {
        TourPlan plan = new TourPlanner(CLOSET, CoverageCriterion.TRANSITIONS, 25, false)
                .plan(failing(played -> played.endsWith("X!") || played.endsWith("0a1 A?")));

        assertThat(plan.failed())
                .containsOnlyKeys(new TourStep.CheckUnreachable(0, "X"), new TourStep.CheckValues(1, "A"));
        assertThat(plan.gaps()).isEmpty();
        assertThat(tours(plan)).last().isEqualTo("0a1 a? 1a0 A? a?");
    }
}
