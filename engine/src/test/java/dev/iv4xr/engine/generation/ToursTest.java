package dev.iv4xr.engine.generation;

import static dev.iv4xr.engine.machine.Terms.edge;
import static dev.iv4xr.engine.machine.Terms.machine;
import static dev.iv4xr.engine.machine.Terms.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.machine.Edge;
import dev.iv4xr.engine.machine.Machine;
import dev.iv4xr.engine.machine.Terms;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** How small a suite is. */
class ToursTest {
    private static List<String> tests(Criterion criterion, int longest, String... edges) {
        Machine machine =
                machine(0, Stream.of(edges).map(name -> edge(name, null)).toArray(Edge[]::new));
        return Suite.of(machine, criterion, new Suite.Effort(100, Duration.ZERO, 1, longest)).tests().stream()
                .map(Terms::names)
                .toList();
    }

    @Test
    void oneTestGoesOnToWhatIsLeftEvenByWaysAlreadyTaken() {
        assertThat(tests(Criterion.STATES, 99, "ab", "ba", "ac", "ca", "ad")).containsExactly("ab ba ac ca ad");
    }

    @Test
    void whatStaysInAStateComesBeforeLeavingItForGood() {
        assertThat(tests(Criterion.TRANSITIONS, 99, "ab", "bc", "bb one", "bb two"))
                .containsExactly("ab bb one bb two bc");
    }

    @Test
    void aTestIsNoLongerThanAllowedUnlessItsTargetIsFurther() {
        assertThat(tests(Criterion.TRANSITIONS, 2, "aa 1", "aa 2", "aa 3")).containsExactly("aa 1 aa 2", "aa 3");
        assertThat(tests(Criterion.TRANSITIONS, 2, "ab", "bc", "cd")).containsExactly("ab bc cd");
    }

    @Test
    void theFarEndComesFirstIfThatSavesARestart() {
        assertThat(tests(Criterion.STATES, 99, "ab", "ac", "cd", "db")).containsExactly("ac cd db");
    }

    @Test
    void stepsThatAnotherTestMakesUpForAreCut() {
        assertThat(tests(Criterion.STATES, 99, "ab", "ac", "bd", "cd", "ce"))
                .flatExtracting(test -> List.of(test.split(" ", -1)))
                .hasSize(4);
    }

    @Test
    void aStartThatIsAllThereIsNeedsNoTest() {
        assertThat(tests(Criterion.STATES, 99, "aa")).isEmpty();
    }

    @Test
    void theFourPairsOfTwoLoopsFitInOneTest() {
        assertThat(tests(Criterion.PAIRS, 99, "aa", "aa'"))
                .singleElement()
                .satisfies(test -> assertThat(test + " ").contains("aa aa ", "aa aa' ", "aa' aa ", "aa' aa' "));
    }

    @Test
    void ofTwoTestsThatMakeUpForEachOtherOneKeepsItsStep() {
        Machine machine = machine(0, edge("ab", null), edge("ac", null), edge("bd", null), edge("cd", null));
        Run start = new Run(machine.start());
        List<Edge> edges = machine.edges();
        Map<Integer, Run> witnesses = Map.of(
                1,
                start.along(List.of(edges.get(0), edges.get(2))),
                2,
                start.along(List.of(edges.get(1), edges.get(3))));
        assertThat(new Tours(machine, new Targets(machine, Criterion.STATES), witnesses, 9).smallest())
                .extracting(run -> names(run.edges()))
                .containsExactly("ab", "ac cd");
    }
}
