package dev.iv4xr.models.machine;

import static dev.iv4xr.models.machine.TestMachines.adding;
import static dev.iv4xr.models.machine.TestMachines.assign;
import static dev.iv4xr.models.machine.TestMachines.edge;
import static dev.iv4xr.models.machine.TestMachines.equalTo;
import static dev.iv4xr.models.machine.TestMachines.machine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConfigurationSpaceTest {
    @Test
    void itNumbersConfigurationsNearestFirstAndJoinsThoseThatAreEqual() {
        StateMachine lamp = machine(1, edge("aa", null, assign(0, 0, lit -> 1 - lit)), edge("ab", equalTo(0, 1)));
        ConfigurationSpace space = ConfigurationSpace.of(lamp, 3);
        assertThat(space.configurations())
                .extracting(MachineConfiguration::state, at -> at.store().get(0))
                .containsExactly(tuple(0, 0), tuple(0, 1), tuple(1, 1));
        assertThat(space.graph().exits(1)).containsExactly(new StateGraph.Arc(1, 0, 0), new StateGraph.Arc(1, 1, 2));
        assertThat(space.graph().isComplete()).isTrue();
        assertThat(IntStream.range(0, 3).filter(space.graph()::isFinal)).containsExactly(2);
        assertThat(space.graph().reversed().exits(2)).containsExactly(new StateGraph.Arc(2, 1, 1));
    }

    @Test
    void whatLiesPastTheBoundIsOpenAndNotFinal() {
        StateGraph graph = ConfigurationSpace.of(machine(1, edge("aa", null, adding(0, 1))), 5)
                .graph();
        assertThat(graph.size()).isEqualTo(6);
        assertThat(IntStream.range(0, 6).filter(graph::isOpen)).containsExactly(5);
        assertThat(graph.isFinal(5)).isFalse();
        assertThat(graph.isComplete()).isFalse();
    }

    @Test
    void manyVariablesUseUpTheBoundSoonerButOnlyWhenTheyChange() {
        // A bound of 10 allows 4,000 words. Each step takes 998 for its values and 2 for its arc,
        // so the fifth exceeds that.
        assertThat(ConfigurationSpace.of(machine(998, edge("aa", null, adding(0, 1))), 10)
                        .configurations())
                .hasSize(6);
        assertThat(ConfigurationSpace.of(machine(999, edge("aa", null, adding(0, 1))), 10)
                        .configurations())
                .hasSize(5);
        assertThat(ConfigurationSpace.of(machine(5000, edge("ab", null), edge("bc", null)), 10)
                        .graph()
                        .isComplete())
                .isTrue();
    }

    @Test
    void eachUpdateSeesThoseBeforeItAndTheOldStoreStays() {
        VariableStore store = new VariableStore(List.of(1, 0));
        assertThat(store.after(List.of(adding(0, 2), assign(1, 0, first -> 10 * first))))
                .isEqualTo(new VariableStore(List.of(3, 30)));
        assertThat(store.get(0)).isEqualTo(1);
    }

    @Test
    void storesDifferByTheirValuesEvenIfTheirHashesAreEqual() {
        assertThat(new VariableStore(List.of("Aa")))
                .hasSameHashCodeAs(new VariableStore(List.of("BB")))
                .isNotEqualTo(new VariableStore(List.of("BB")));
    }

    @Test
    void smallCountersHaveHashesOfTheirOwn() {
        assertThat(IntStream.range(0, 2500)
                        .map(n -> new VariableStore(List.of(n / 50, n % 50)).hashCode())
                        .distinct()
                        .count())
                .isGreaterThan(2490);
    }
}
