package dev.iv4xr.models.generation;

import static dev.iv4xr.models.machine.TestMachines.edge;
import static dev.iv4xr.models.machine.TestMachines.machine;
import static dev.iv4xr.models.machine.TestMachines.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.TestMachines;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tests that generated suites are small. */
class WitnessCombinerTest {
    private static List<String> tests(CoverageCriterion criterion, int longest, String... edges) {
        StateMachine machine =
                machine(0, Stream.of(edges).map(name -> edge(name, null)).toArray(MachineTransition[]::new));
        return CoveringSuite.of(machine, criterion, new CoveringSuite.Limits(100, Duration.ZERO, 1, longest))
                .tests()
                .stream()
                .map(TestMachines::names)
                .toList();
    }

    @Test
    void oneTestGoesOnToWhatIsLeftEvenByWaysAlreadyTaken() {
        assertThat(tests(CoverageCriterion.STATES, 99, "ab", "ba", "ac", "ca", "ad"))
                .containsExactly("ab ba ac ca ad");
    }

    @Test
    void whatStaysInAStateComesBeforeLeavingItForGood() {
        assertThat(tests(CoverageCriterion.TRANSITIONS, 99, "ab", "bc", "bb one", "bb two"))
                .containsExactly("ab bb one bb two bc");
    }

    @Test
    void aTestIsNoLongerThanAllowedUnlessItsTargetIsFurther() {
        assertThat(tests(CoverageCriterion.TRANSITIONS, 2, "aa 1", "aa 2", "aa 3"))
                .containsExactly("aa 1 aa 2", "aa 3");
        assertThat(tests(CoverageCriterion.TRANSITIONS, 2, "ab", "bc", "cd")).containsExactly("ab bc cd");
    }

    @Test
    void theFarEndComesFirstIfThatSavesARestart() {
        assertThat(tests(CoverageCriterion.STATES, 99, "ab", "ac", "cd", "db")).containsExactly("ac cd db");
    }

    @Test
    void stepsThatAnotherTestMakesUpForAreCut() {
        assertThat(tests(CoverageCriterion.STATES, 99, "ab", "ac", "bd", "cd", "ce"))
                .flatExtracting(test -> List.of(test.split(" ", -1)))
                .hasSize(4);
    }

    @Test
    void aStartThatIsAllThereIsNeedsNoTest() {
        assertThat(tests(CoverageCriterion.STATES, 99, "aa")).isEmpty();
    }

    @Test
    void theFourPairsOfTwoLoopsFitInOneTest() {
        assertThat(tests(CoverageCriterion.PAIRS, 99, "aa", "aa'"))
                .singleElement()
                .satisfies(test -> assertThat(test + " ").contains("aa aa ", "aa aa' ", "aa' aa ", "aa' aa' "));
    }

    @Test
    void ofTwoTestsThatMakeUpForEachOtherOneKeepsItsStep() {
        StateMachine machine = machine(0, edge("ab", null), edge("ac", null), edge("bd", null), edge("cd", null));
        TransitionPath start = new TransitionPath(machine.start());
        List<MachineTransition> edges = machine.edges();
        Map<Integer, TransitionPath> witnesses = Map.of(
                1,
                start.along(List.of(edges.get(0), edges.get(2))),
                2,
                start.along(List.of(edges.get(1), edges.get(3))));
        assertThat(new WitnessCombiner(machine, new CoverageTargets(machine, CoverageCriterion.STATES), witnesses, 9)
                        .smallest())
                .extracting(run -> names(run.edges()))
                .containsExactly("ab", "ac cd");
    }
}
