package dev.iv4xr.models.tour;

import static dev.iv4xr.engine.model.TestModels.partly;
import static dev.iv4xr.engine.model.TestModels.state;
import static dev.iv4xr.engine.model.TestModels.step;
import static dev.iv4xr.models.tour.TestTours.PASSES;
import static dev.iv4xr.models.tour.TestTours.failing;
import static dev.iv4xr.models.tour.TestTours.plan;
import static dev.iv4xr.models.tour.TestTours.tours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.TestModels;
import dev.iv4xr.models.generation.CoverageCriterion;
import dev.iv4xr.models.tour.TourPlan.Gap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests which transitions the tours take. */
class TourPlannerTest {
    /** States that differ only in what is out of sight, so that nothing can be checked in them. */
    private static TestModels blind(int states) {
        return TestModels.of(IntStream.range(0, states).mapToObj(i -> "#" + i).toArray(String[]::new));
    }

    private static TourTarget target(String step) {
        return TourTarget.of(step(step));
    }

    @Test
    void aTourSetsOutForTheFurthestTargetAndGoesOnToTheNearest() {
        TourPlan plan = plan(blind(5).by("0a1 0b2 2c3 3d2 2e0 1f4"), CoverageCriterion.STATES);

        assertThat(tours(plan)).containsExactly("0b2 2c3 3d2 2e0 0a1 1f4");
        assertThat(plan.targets()).isEqualTo(5);
        assertThat(plan.gaps()).isEmpty();
    }

    @Test
    void eachDeadEndTakesAFreshWorld() {
        assertThat(tours(plan(blind(4).by("0a1 0b2 2c3 0d"), CoverageCriterion.TRANSITIONS)))
                .containsExactly("0b2 2c3", "0a1", "0d");
    }

    @Test
    void aTourLooksForNoMoreTargetsOnceItIsLongEnough() {
        ModelSnapshot loops = blind(1).by("0a0 0b0 0c0 0d0 0e0");

        assertThat(tours(new TourPlanner(loops, CoverageCriterion.TRANSITIONS, 2, false).plan(PASSES)))
                .containsExactly("0a0 0b0", "0c0 0d0", "0e0");
    }

    @Test
    void thePathToTheNextTargetCountsTowardsTheLength() {
        ModelSnapshot snapshot = blind(3).by("0a1 1b0 0c2");

        assertThat(tours(new TourPlanner(snapshot, CoverageCriterion.STATES, 3, false).plan(PASSES)))
                .containsExactly("0a1 1b0 0c2");
        assertThat(tours(new TourPlanner(snapshot, CoverageCriterion.STATES, 2, false).plan(PASSES)))
                .containsExactly("0a1", "0c2");
    }

    @Test
    void oneWorldGetsOneTourOfAnyLengthWithTheNearestFirst() {
        TourPlan plan =
                new TourPlanner(blind(4).by("0a0 0b1 0c3 1d2"), CoverageCriterion.TRANSITIONS, 1, true).plan(PASSES);

        assertThat(tours(plan)).containsExactly("0a0 0b1 1d2");
        assertThat(plan.gaps()).isEqualTo(Map.of(target("0c3"), Gap.NO_WORLD));
    }

    @Test
    void pairsOverlapAndATransitionIntoADeadEndStandsAlone() {
        TourPlan ring = plan(blind(3).by("0a1 1b2 2c0"), CoverageCriterion.PAIRS);
        TourPlan dead = plan(blind(2).by("0a1"), CoverageCriterion.PAIRS);

        assertThat(tours(ring)).containsExactly("0a1 1b2 2c0 0a1");
        assertThat(ring.targets()).isEqualTo(3);
        assertThat(tours(dead)).containsExactly("0a1");
        assertThat(new TourPlanner(blind(3).by("0a1 1b2 2c0"), CoverageCriterion.PAIRS, 25, true)
                        .plan(PASSES)
                        .tours()
                        .get(0))
                .hasSize(4);
    }

    @Test
    void effectsMakeEachChangeOfEachActionOnce() {
        ModelSnapshot square =
                TestModels.of("a- b-", "a+ b-", "a- b+", "a+ b+").by("0a1 0b2 1a0 1b3 2a3 2b0 3a2 3b1 3c");

        assertThat(new ReliableTransitions(square).targets(CoverageCriterion.EFFECTS))
                .containsExactly(target("0a1"), target("0b2"), target("1a0"), target("2b0"), target("3c"));
    }

    @Test
    void aMoveWithSeveralOutcomesIsNeverTakenNorWhatLiesOnlyBehindIt() {
        ModelSnapshot snapshot = blind(4).by("0a1 0a2 1b3 0c2");
        TourPlan plan = plan(snapshot, CoverageCriterion.TRANSITIONS);

        assertThat(tours(plan)).containsExactly("0c2");
        assertThat(plan.gaps())
                .isEqualTo(Map.of(target("0a1"), Gap.UNSURE, target("0a2"), Gap.UNSURE, target("1b3"), Gap.NO_WAY));
        assertThat(plan(snapshot, CoverageCriterion.EFFECTS).gaps())
                .isEqualTo(Map.of(target("0a1"), Gap.UNSURE, target("1b3"), Gap.NO_WAY));
    }

    @Test
    void aPushThatMovedNothingIsNoTarget() {
        ModelSnapshot snapshot = blind(1).with(new ModelTransition(0, new ExplorerAction.Push("A"), 0, true))
                .by("0a");

        assertThat(tours(plan(snapshot, CoverageCriterion.TRANSITIONS))).containsExactly("0a");
    }

    @Test
    void aGlimpseAndTheCompleteStateThatItFitsAreOne() {
        ModelSnapshot snapshot = TestModels.of()
                .and(partly(state("| a")))
                .and(state("a+ | a"))
                .and(state("| a"))
                .by("0a1 1a0 1a2");
        TourPlan plan = plan(snapshot, CoverageCriterion.TRANSITIONS);

        assertThat(tours(plan)).containsExactly("2a1 a? 1a2");
        assertThat(plan.gaps()).isEmpty();
    }

    @Test
    void itCountsTheInteractionsThatWereNeverTried() {
        ModelSnapshot snapshot = blind(2).offering(
                        0, new ExplorerAction.Use("a"), new ExplorerAction.Use("b"), new ExplorerAction.Push("A"))
                .offering(1, new ExplorerAction.Use("a"))
                .by("0a1");

        assertThat(plan(snapshot, CoverageCriterion.STATES).untried()).isEqualTo(2);
    }

    @Test
    void aTourThatFailsIsCutShortAndTheRestGoesToTheNext() {
        TourPlan plan = new TourPlanner(blind(1).by("0a0 0b0 0c0"), CoverageCriterion.TRANSITIONS, 25, false)
                .plan(failing(played -> played.length() > "0a0 0b0".length()));

        assertThat(tours(plan)).containsExactly("0a0 0b0", "0c0");
        assertThat(plan.failed()).isEmpty();
    }

    @Test
    void whatFailsEvenByTheShortestWayIsLeftOutAndGoneRound() {
        TourPlan plan = new TourPlanner(blind(4).by("0a1 0b2 2c1 1d3"), CoverageCriterion.TRANSITIONS, 25, false)
                .plan(failing(played -> played.endsWith("0a1")));

        assertThat(tours(plan)).containsExactly("0b2 2c1 1d3");
        assertThat(plan.failed()).isEqualTo(Map.of(new TourStep.Take(step("0a1")), "it burns"));
        assertThat(plan.gaps()).isEqualTo(Map.of(target("0a1"), Gap.FAILED));
    }

    @Test
    void planningEndsOnceTwoHundredStepsHaveFailed() {
        TestModels testModels = blind(1);
        IntStream.range(0, 205)
                .forEach(i -> testModels.with(new ModelTransition(0, new ExplorerAction.Use("s" + i), 0, false)));
        TourPlan plan = new TourPlanner(testModels.by(""), CoverageCriterion.TRANSITIONS, 1, false)
                .plan(tour -> Optional.of(new TourValidator.FailedStep(0, "")));

        assertThat(plan.failed().size()).isEqualTo(200);
        assertThat(plan.tours()).isEmpty();
    }

    @Test
    void aCriterionMayHaveTwentyThousandTargets() {
        // Each of 99 transitions in, paired with each of 200 out, plus those 200 alone since they lead to a dead end.
        TestModels testModels = blind(3);
        IntStream.range(0, 99)
                .forEach(i -> testModels.with(new ModelTransition(0, new ExplorerAction.Use("in" + i), 1, false)));
        IntStream.range(0, 200)
                .forEach(i -> testModels.with(new ModelTransition(1, new ExplorerAction.Use("on" + i), 2, false)));

        assertThat(new TourPlanner(testModels.by(""), CoverageCriterion.PAIRS, 25, false).isTooLarge())
                .isFalse();
        assertThat(new TourPlanner(testModels.by("0a2"), CoverageCriterion.PAIRS, 25, false).isTooLarge())
                .isTrue();
    }
}
