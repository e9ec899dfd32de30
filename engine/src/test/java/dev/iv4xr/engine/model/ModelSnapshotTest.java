package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.step;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ModelSnapshotTest {
    @Test
    void waysAreShortestNearestFirstAndOnlyToWhatTheStartLeadsTo() {
        ModelSnapshot chart = TestModels.of("", "", "", "", "").by("0a2 2b3 3c1 2d1 4a0");

        assertThat(chart.ways().keySet()).containsExactly(0, 2, 3, 1);
        assertThat(chart.ways().get(1)).containsExactly(step("0a2"), step("2d1"));
        assertThat(ModelSnapshot.empty(StateAbstraction.USUAL).ways()).isEmpty();
    }

    @Test
    void statesWithTheSameValuesShareAnAbstractOneWhereverTheyAre() {
        ModelSnapshot chart =
                TestModels.of("A+ | X", "a+ A+", "A+ B- | Y", "B+", "A-", "a+").by("");

        assertThat(chart.abstractStates()).containsExactly(0, 1, 0, 2, 2, 1);
    }
}
