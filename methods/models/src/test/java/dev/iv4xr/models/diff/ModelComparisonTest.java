package dev.iv4xr.models.diff;

import static dev.iv4xr.engine.model.TestModels.on;
import static dev.iv4xr.engine.model.TestModels.partly;
import static dev.iv4xr.engine.model.TestModels.squares;
import static dev.iv4xr.engine.model.TestModels.state;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.TestModels;
import dev.iv4xr.engine.model.Valuation;
import dev.iv4xr.models.diff.ModelComparison.Change;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ModelComparisonTest {
    private static final ExplorerAction A = new ExplorerAction.Use("a");
    private static final ExplorerAction B = new ExplorerAction.Use("b");
    private static final ModelSnapshot CLOSET =
            TestModels.of("A- | a", "a+ A+ | a X").by("0a1 1a0");

    private static List<Change> changes(ModelSnapshot older, ModelSnapshot newer) {
        return new ModelComparison(older, newer, true).changes();
    }

    private static ModelSnapshot ground(int squares) {
        return TestModels.of()
                .and(new NavigableState(Valuation.NONE, Valuation.NONE, new TreeSet<>(), squares(0, squares), true))
                .by("");
    }

    @Test
    void theNumbersOfStatesAreNoChange() {
        ModelSnapshot renumbered = TestModels.of("A- | a", "b+", "a+ A+ | a X").by("0a2 2a0");
        ModelComparison comparison = new ModelComparison(CLOSET, renumbered, true);

        assertThat(comparison.changes()).isEmpty();
        assertThat(comparison.undecided()).isEmpty();
        assertThat(comparison.compared()).isEqualTo(2);
    }

    @Test
    void aLostOrNewEffectIsReportedWithoutWhatFollowsFromIt() {
        ModelSnapshot cut = TestModels.of("A- | a", "a+ A- | a").by("0a1 1a0");
        CausalLinks.Effect wire = new CausalLinks.Effect(A, on("A"));

        assertThat(changes(CLOSET, cut)).containsExactly(new Change.Rewired(wire, false));
        assertThat(changes(cut, CLOSET)).containsExactly(new Change.Rewired(wire, true));
        assertThat(new ModelComparison(CLOSET, cut, true).compared()).isOne();
    }

    @Test
    void whatOnlyOneHasTriedIsNoChange() {
        ModelComparison comparison =
                new ModelComparison(CLOSET, TestModels.of("A- | a").by(""), true);

        assertThat(comparison.changes()).isEmpty();
        assertThat(comparison.undecided()).containsExactly(new CausalLinks.Effect(A, on("A")));
        assertThat(comparison.compared()).isZero();
    }

    @Test
    void aValueIsToldOnceByTheShortestWayToIt() {
        ModelSnapshot older = TestModels.of("", "a! Xred", "b!", "a! b! Xred").by("0a1 0b2 2a3");
        ModelSnapshot newer = TestModels.of("", "a! Xblue", "b!", "a! b! Xblue").by("0a1 0b2 2a3");

        assertThat(changes(older, newer)).containsExactly(new Change.Value(List.of(A), on("X"), "red", "blue"));
    }

    @Test
    void aNewRefusalIsToldAndEndsThatWay() {
        ModelSnapshot older = TestModels.of("| a", "a+ | a", "a+ b+ | a X").by("0a1 1b2");
        ModelSnapshot newer = TestModels.of("| a", "a+ | a").by("0a1 1b");

        assertThat(changes(older, newer)).containsExactly(new Change.Refusal(List.of(A, B), true));
        assertThat(changes(newer, older)).containsExactly(new Change.Refusal(List.of(A, B), false));
    }

    @Test
    void whatComesIntoReachOrGoesIsToldAndTheComparisonGoesOn() {
        ModelSnapshot older = TestModels.of("| a X", "a+ | a X").by("0a1");
        ModelSnapshot newer = TestModels.of("| a X Y", "a+ | a Y").by("0a1");

        assertThat(changes(older, newer))
                .containsExactly(new Change.Reach(List.of(), "Y", true), new Change.Reach(List.of(A), "X", false));
    }

    @Test
    void reachIsNotComparedAfterAnIncompleteLookButLaterStatesAre() {
        ModelSnapshot glimpsed = TestModels.of()
                .and(partly(state("A- | Y")))
                .and(state("a+ A+ | a"))
                .by("0a1");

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
        ModelSnapshot fickle = TestModels.of("| a", "a+ | a", "a+ | a X").by("0a1 0a2");
        ModelSnapshot steady = TestModels.of("| a", "a+ | a Y").by("0a1");

        assertThat(changes(fickle, steady)).isEmpty();
        assertThat(changes(steady, fickle)).isEmpty();
    }
}
