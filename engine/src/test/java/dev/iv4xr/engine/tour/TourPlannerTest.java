package dev.iv4xr.engine.tour;

import static dev.iv4xr.engine.model.Charts.partly;
import static dev.iv4xr.engine.model.Charts.state;
import static dev.iv4xr.engine.model.Charts.step;
import static dev.iv4xr.engine.tour.Plans.PASSES;
import static dev.iv4xr.engine.tour.Plans.failing;
import static dev.iv4xr.engine.tour.Plans.plan;
import static dev.iv4xr.engine.tour.Plans.tours;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.generation.Criterion;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Charts;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.Transition;
import dev.iv4xr.engine.tour.Itinerary.Gap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which transitions the tours take. */
class TourPlannerTest {
    /** States that are told apart by what is out of sight, so that nothing can be checked in them. */
    private static Charts blind(int states) {
        return Charts.of(IntStream.range(0, states).mapToObj(i -> "#" + i).toArray(String[]::new));
    }

    private static Aim aim(String step) {
        return Aim.of(step(step));
    }

    @Test
    void aTourSetsOutForTheFurthestAimAndGoesOnToTheNearest() {
        Itinerary itinerary = plan(blind(5).by("0a1 0b2 2c3 3d2 2e0 1f4"), Criterion.STATES);

        assertThat(tours(itinerary)).containsExactly("0b2 2c3 3d2 2e0 0a1 1f4");
        assertThat(itinerary.aims()).isEqualTo(5);
        assertThat(itinerary.gaps()).isEmpty();
    }

    @Test
    void eachDeadEndTakesAFreshWorld() {
        assertThat(tours(plan(blind(4).by("0a1 0b2 2c3 0d"), Criterion.TRANSITIONS)))
                .containsExactly("0b2 2c3", "0a1", "0d");
    }

    @Test
    void aTourLooksForNoMoreAimsOnceItIsLongEnough() {
        Chart loops = blind(1).by("0a0 0b0 0c0 0d0 0e0");

        assertThat(tours(new TourPlanner(loops, Criterion.TRANSITIONS, 2, false).plan(PASSES)))
                .containsExactly("0a0 0b0", "0c0 0d0", "0e0");
    }

    @Test
    void theWayToTheNextAimCountsTowardsTheLength() {
        Chart chart = blind(3).by("0a1 1b0 0c2");

        assertThat(tours(new TourPlanner(chart, Criterion.STATES, 3, false).plan(PASSES)))
                .containsExactly("0a1 1b0 0c2");
        assertThat(tours(new TourPlanner(chart, Criterion.STATES, 2, false).plan(PASSES)))
                .containsExactly("0a1", "0c2");
    }

    @Test
    void oneWorldGetsOneTourOfAnyLengthWithTheNearestFirst() {
        Itinerary itinerary =
                new TourPlanner(blind(4).by("0a0 0b1 0c3 1d2"), Criterion.TRANSITIONS, 1, true).plan(PASSES);

        assertThat(tours(itinerary)).containsExactly("0a0 0b1 1d2");
        assertThat(itinerary.gaps()).isEqualTo(Map.of(aim("0c3"), Gap.NO_WORLD));
    }

    @Test
    void pairsOverlapAndATransitionIntoADeadEndStandsAlone() {
        Itinerary ring = plan(blind(3).by("0a1 1b2 2c0"), Criterion.PAIRS);
        Itinerary dead = plan(blind(2).by("0a1"), Criterion.PAIRS);

        assertThat(tours(ring)).containsExactly("0a1 1b2 2c0 0a1");
        assertThat(ring.aims()).isEqualTo(3);
        assertThat(tours(dead)).containsExactly("0a1");
        assertThat(new TourPlanner(blind(3).by("0a1 1b2 2c0"), Criterion.PAIRS, 25, true)
                        .plan(PASSES)
                        .tours()
                        .get(0))
                .hasSize(4);
    }

    @Test
    void effectsMakeEachChangeOfEachActionOnce() {
        Chart square = Charts.of("a- b-", "a+ b-", "a- b+", "a+ b+").by("0a1 0b2 1a0 1b3 2a3 2b0 3a2 3b1 3c");

        assertThat(new Roads(square).aims(Criterion.EFFECTS))
                .containsExactly(aim("0a1"), aim("0b2"), aim("1a0"), aim("2b0"), aim("3c"));
    }

    @Test
    void aMoveWithSeveralOutcomesIsNeverTakenNorWhatLiesOnlyBehindIt() {
        Chart chart = blind(4).by("0a1 0a2 1b3 0c2");
        Itinerary itinerary = plan(chart, Criterion.TRANSITIONS);

        assertThat(tours(itinerary)).containsExactly("0c2");
        assertThat(itinerary.gaps())
                .isEqualTo(Map.of(aim("0a1"), Gap.UNSURE, aim("0a2"), Gap.UNSURE, aim("1b3"), Gap.NO_WAY));
        assertThat(plan(chart, Criterion.EFFECTS).gaps())
                .isEqualTo(Map.of(aim("0a1"), Gap.UNSURE, aim("1b3"), Gap.NO_WAY));
    }

    @Test
    void aPushThatMovedNothingIsNoAim() {
        Chart chart =
                blind(1).with(new Transition(0, new Deed.Push("A"), 0, true)).by("0a");

        assertThat(tours(plan(chart, Criterion.TRANSITIONS))).containsExactly("0a");
    }

    @Test
    void aGlimpseAndTheCompleteStateThatItFitsAreOne() {
        Chart chart = Charts.of()
                .and(partly(state("| a")))
                .and(state("a+ | a"))
                .and(state("| a"))
                .by("0a1 1a0 1a2");
        Itinerary itinerary = plan(chart, Criterion.TRANSITIONS);

        assertThat(tours(itinerary)).containsExactly("2a1 a? 1a2");
        assertThat(itinerary.gaps()).isEmpty();
    }

    @Test
    void itCountsTheInteractionsThatWereNeverTried() {
        Chart chart = blind(2).offering(0, new Deed.Use("a"), new Deed.Use("b"), new Deed.Push("A"))
                .offering(1, new Deed.Use("a"))
                .by("0a1");

        assertThat(plan(chart, Criterion.STATES).untried()).isEqualTo(2);
    }

    @Test
    void aTourThatFailsIsCutShortAndTheRestGoesToTheNext() {
        Itinerary itinerary = new TourPlanner(blind(1).by("0a0 0b0 0c0"), Criterion.TRANSITIONS, 25, false)
                .plan(failing(played -> played.length() > "0a0 0b0".length()));

        assertThat(tours(itinerary)).containsExactly("0a0 0b0", "0c0");
        assertThat(itinerary.failed()).isEmpty();
    }

    @Test
    void whatFailsEvenByTheShortestWayIsLeftOutAndGoneRound() {
        Itinerary itinerary = new TourPlanner(blind(4).by("0a1 0b2 2c1 1d3"), Criterion.TRANSITIONS, 25, false)
                .plan(failing(played -> played.endsWith("0a1")));

        assertThat(tours(itinerary)).containsExactly("0b2 2c1 1d3");
        assertThat(itinerary.failed()).isEqualTo(Map.of(new Stop.Take(step("0a1")), "it burns"));
        assertThat(itinerary.gaps()).isEqualTo(Map.of(aim("0a1"), Gap.FAILED));
    }

    @Test
    void planningEndsOnceTwoHundredStopsHaveFailed() {
        Charts charts = blind(1);
        IntStream.range(0, 205).forEach(i -> charts.with(new Transition(0, new Deed.Use("s" + i), 0, false)));
        Itinerary itinerary = new TourPlanner(charts.by(""), Criterion.TRANSITIONS, 1, false)
                .plan(tour -> Optional.of(new Rehearser.Flop(0, "")));

        assertThat(itinerary.failed().size()).isEqualTo(200);
        assertThat(itinerary.tours()).isEmpty();
    }

    @Test
    void aCriterionMayHaveTwentyThousandAims() {
        // Each of 99 ways in, with each of 200 ways on, and those 200 alone as they end in a dead end.
        Charts charts = blind(3);
        IntStream.range(0, 99).forEach(i -> charts.with(new Transition(0, new Deed.Use("in" + i), 1, false)));
        IntStream.range(0, 200).forEach(i -> charts.with(new Transition(1, new Deed.Use("on" + i), 2, false)));

        assertThat(new TourPlanner(charts.by(""), Criterion.PAIRS, 25, false).isTooLarge())
                .isFalse();
        assertThat(new TourPlanner(charts.by("0a2"), Criterion.PAIRS, 25, false).isTooLarge())
                .isTrue();
    }
}
