package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.step;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ModelSnapshotTest {
    @Test
    void waysAreShortestNearestFirstAndOnlyToWhatTheStartLeadsTo() {
        ModelSnapshot snapshot = TestModels.of("", "", "", "", "").by("0a2 2b3 3c1 2d1 4a0");

        assertThat(snapshot.shortestPaths().keySet()).containsExactly(0, 2, 3, 1);
        assertThat(snapshot.shortestPaths().get(1)).containsExactly(step("0a2"), step("2d1"));
        assertThat(ModelSnapshot.empty(StateAbstraction.DEFAULT).shortestPaths())
                .isEmpty();
    }

    @Test
    void statesWithTheSameValuesShareAnAbstractOneWhereverTheyAre() {
        ModelSnapshot snapshot =
                TestModels.of("A+ | X", "a+ A+", "A+ B- | Y", "B+", "A-", "a+").by("");

        assertThat(snapshot.abstractStates()).containsExactly(0, 1, 0, 2, 2, 1);
    }
}
