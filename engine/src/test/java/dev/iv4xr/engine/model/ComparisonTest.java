package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.Charts.on;
import static dev.iv4xr.engine.model.Charts.partly;
import static dev.iv4xr.engine.model.Charts.squares;
import static dev.iv4xr.engine.model.Charts.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.Comparison.Change;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static final Deed A = new Deed.Use("a");
    private static final Deed B = new Deed.Use("b");
    private static final Chart CLOSET = Charts.of("A- | a", "a+ A+ | a X").by("0a1 1a0");

    private static List<Change> changes(Chart older, Chart newer) {
        return new Comparison(older, newer, true).changes();
    }

    private static Chart ground(int squares) {
        return Charts.of()
                .and(new State(Valuation.NONE, Valuation.NONE, new TreeSet<>(), squares(0, squares), true))
                .by("");
    }

    @Test
    void theNumbersOfStatesAreNoChange() {
        Chart renumbered = Charts.of("A- | a", "b+", "a+ A+ | a X").by("0a2 2a0");
        Comparison comparison = new Comparison(CLOSET, renumbered, true);

        assertThat(comparison.changes()).isEmpty();
        assertThat(comparison.undecided()).isEmpty();
        assertThat(comparison.compared()).isEqualTo(2);
    }

    @Test
    void aLostOrNewWireIsToldWithoutWhatFollowsFromIt() {
        Chart cut = Charts.of("A- | a", "a+ A- | a").by("0a1 1a0");
        Wiring.Wire wire = new Wiring.Wire(A, on("A"));

        assertThat(changes(CLOSET, cut)).containsExactly(new Change.Rewired(wire, false));
        assertThat(changes(cut, CLOSET)).containsExactly(new Change.Rewired(wire, true));
        assertThat(new Comparison(CLOSET, cut, true).compared()).isOne();
    }

    @Test
    void whatOnlyOneHasTriedIsNoChange() {
        Comparison comparison = new Comparison(CLOSET, Charts.of("A- | a").by(""), true);

        assertThat(comparison.changes()).isEmpty();
        assertThat(comparison.undecided()).containsExactly(new Wiring.Wire(A, on("A")));
        assertThat(comparison.compared()).isZero();
    }

    @Test
    void aValueIsToldOnceByTheShortestWayToIt() {
        Chart older = Charts.of("", "a! Xred", "b!", "a! b! Xred").by("0a1 0b2 2a3");
        Chart newer = Charts.of("", "a! Xblue", "b!", "a! b! Xblue").by("0a1 0b2 2a3");

        assertThat(changes(older, newer)).containsExactly(new Change.Value(List.of(A), on("X"), "red", "blue"));
    }

    @Test
    void aNewRefusalIsToldAndEndsThatWay() {
        Chart older = Charts.of("| a", "a+ | a", "a+ b+ | a X").by("0a1 1b2");
        Chart newer = Charts.of("| a", "a+ | a").by("0a1 1b");

        assertThat(changes(older, newer)).containsExactly(new Change.Refusal(List.of(A, B), true));
        assertThat(changes(newer, older)).containsExactly(new Change.Refusal(List.of(A, B), false));
    }

    @Test
    void whatComesIntoReachOrGoesIsToldAndTheComparisonGoesOn() {
        Chart older = Charts.of("| a X", "a+ | a X").by("0a1");
        Chart newer = Charts.of("| a X Y", "a+ | a Y").by("0a1");

        assertThat(changes(older, newer))
                .containsExactly(new Change.Reach(List.of(), "Y", true), new Change.Reach(List.of(A), "X", false));
    }

    @Test
    void reachIsNotComparedAfterAnIncompleteLookButLaterStatesAre() {
        Chart glimpsed =
                Charts.of().and(partly(state("A- | Y"))).and(state("a+ A+ | a")).by("0a1");

        assertThat(changes(CLOSET, glimpsed)).containsExactly(new Change.Reach(List.of(A), "X", false));
        assertThat(changes(glimpsed, CLOSET)).containsExactly(new Change.Reach(List.of(A), "X", true));
    }

    @Test
    void moreThanATenthOfTheGroundIsAChange() {
        assertThat(changes(ground(20), ground(18))).isEmpty();
        assertThat(changes(ground(20), ground(17))).containsExactly(new Change.Ground(List.of(), 20, 17));
    }

    @Test
    void aMoveWithSeveralOutcomesIsNotFollowed() {
        Chart fickle = Charts.of("| a", "a+ | a", "a+ | a X").by("0a1 0a2");
        Chart steady = Charts.of("| a", "a+ | a Y").by("0a1");

        assertThat(changes(fickle, steady)).isEmpty();
        assertThat(changes(steady, fickle)).isEmpty();
    }
}
