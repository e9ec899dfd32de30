package dev.iv4xr.models.generation;

import static dev.iv4xr.models.machine.TestMachines.adding;
import static dev.iv4xr.models.machine.TestMachines.assign;
import static dev.iv4xr.models.machine.TestMachines.both;
import static dev.iv4xr.models.machine.TestMachines.edge;
import static dev.iv4xr.models.machine.TestMachines.equalTo;
import static dev.iv4xr.models.machine.TestMachines.machine;
import static dev.iv4xr.models.machine.TestMachines.names;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.TestMachines;
import dev.iv4xr.models.machine.VariableStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the evolutionary search and the infeasibility proofs, on machines with infinitely many configurations. */
class EvolutionarySearchTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private static Map<Integer, TransitionPath> evolved(
            StateMachine machine, CoverageCriterion criterion, int patience, long seed) {
        Map<Integer, TransitionPath> witnesses = new HashMap<>();
        new EvolutionarySearch(machine, new CoverageTargets(machine, criterion), witnesses, seed, AMPLE)
                .search(patience, new BitSet());
        return witnesses;
    }

    private static CoveringSuite withoutEvolution(StateMachine machine, int bound) {
        return CoveringSuite.of(
                machine, CoverageCriterion.STATES, new CoveringSuite.Limits(bound, Duration.ZERO, 1, 100));
    }

    @Test
    void aShutGuardCostsOneAndItsDistance() {
        StateMachine machine = machine(
                1,
                edge("ab", equalTo(0, 1)),
                edge("bc", equalTo(0, 3)),
                edge("ad", null),
                edge("dc", equalTo(0, 7)),
                edge("ea", null));
        TargetDistance fitness = new TargetDistance(machine, machine.start());
        assertThat(new CoverageTargets(machine, CoverageCriterion.STATES).all)
                .extracting(target -> fitness.to(target, false))
                .containsExactly(0.0, 1.5, 1.875, 0.0, Double.POSITIVE_INFINITY);
        assertThat(new CoverageTargets(machine, CoverageCriterion.TRANSITIONS).all)
                .extracting(target -> fitness.to(target, false))
                .startsWith(1.5, 1.5 + 1.75, 0.0, 1.875);
    }

    @Test
    void theSecondGuardOfAPairIsAskedAfterTheFirstEdgeIfThatCanBeTaken() {
        StateMachine machine =
                machine(1, edge("ab", null, adding(0, 2)), edge("ab shut", equalTo(0, 1)), edge("bc", equalTo(0, 3)));
        TargetDistance fitness = new TargetDistance(machine, machine.start());
        List<MachineTransition> edges = machine.edges();
        CoverageTargets.Target open = new CoverageTargets.Target(0, List.of(edges.get(0), edges.get(2)));
        assertThat(fitness.to(open, true)).isEqualTo(1.5);
        assertThat(fitness.to(open, false)).isEqualTo(2);
        assertThat(fitness.to(new CoverageTargets.Target(0, List.of(edges.get(1), edges.get(2))), true))
                .isEqualTo(1.5 + 2);
    }

    @Test
    void aGenomeWalksToEachGeneAndSkipsOneThatItCannotTake() {
        StateMachine machine = machine(
                1,
                edge("ab", null),
                edge("bb", null, adding(0, 1)),
                edge("bc", equalTo(0, 2)),
                edge("cc", equalTo(0, 2), adding(0, 1)));
        MachineTransition bb = machine.edges().get(1);
        MachineTransition cc = machine.edges().get(3);
        Genome genome = new Genome(machine).plus(List.of(cc, bb, bb, cc, cc));
        assertThat(names(genome.run.edges())).isEqualTo("ab bb bb bc cc");
        assertThat(genome.from(1)).containsExactly(bb, cc);
        assertThat(names(genome.first(1).run.edges())).isEqualTo("ab bb");
        assertThat(new Genome(machine).plusAny(new Random(1)).from(0)).containsExactly(bb);
        assertThat(genome.plusAny(new Random(1))).isSameAs(genome);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void evolutionCountsItsWayThroughTwoLocksWithNoStepToSpare(long seed) {
        StateMachine machine = machine(
                3,
                edge("aa", null, adding(0, 1)),
                edge("aa noise", null, adding(2, 1)),
                edge("ab", equalTo(0, 6)),
                edge("bb", null, adding(1, 1)),
                edge("bc", equalTo(1, 4)));
        assertThat(names(evolved(machine, CoverageCriterion.STATES, 300, seed)
                        .get(2)
                        .edges()))
                .isEqualTo("aa ".repeat(6) + "ab " + "bb ".repeat(4) + "bc");
    }

    @Test
    void evolutionGetsFarAsLongAsItKeepsComingCloser() {
        StateMachine machine = machine(
                1, edge("aa", null, adding(0, 1)), edge("aa down", null, adding(0, -1)), edge("ab", equalTo(0, 500)));
        assertThat(evolved(machine, CoverageCriterion.STATES, 100, 1).get(1).end)
                .isEqualTo(new MachineConfiguration(1, new VariableStore(List.of(500))));
    }

    @Test
    void evolutionGivesUpWhenNothingComesCloser() {
        StateMachine machine = machine(1, edge("aa", null, adding(0, 2)), edge("ab", equalTo(0, 3)), edge("cc", null));
        assertThat(evolved(machine, CoverageCriterion.STATES, 50, 1)).containsOnlyKeys(0);
    }

    @Test
    void evolutionNeedsPatienceTimeAndHope() {
        StateMachine machine = machine(1, edge("aa", null, adding(0, 1)), edge("ab", equalTo(0, 1)));
        CoverageTargets targets = new CoverageTargets(machine, CoverageCriterion.STATES);
        Map<Integer, TransitionPath> witnesses = new HashMap<>();
        new EvolutionarySearch(machine, targets, witnesses, 1, AMPLE).search(0, new BitSet());
        new EvolutionarySearch(machine, targets, witnesses, 1, Duration.ZERO).search(100, new BitSet());
        new EvolutionarySearch(machine, targets, witnesses, 1, AMPLE).search(100, BitSet.valueOf(new long[] {0b10}));
        assertThat(witnesses).containsOnlyKeys(0);
    }

    @Test
    void aSuiteGetsPastTheBoundByEvolution() {
        StateMachine machine = machine(1, edge("aa", null, adding(0, 1)), edge("ab", equalTo(0, 30)));
        CoveringSuite suite =
                CoveringSuite.of(machine, CoverageCriterion.STATES, new CoveringSuite.Limits(5, AMPLE, 1, 10));
        assertThat(suite.tests()).extracting(TestMachines::names).containsExactly("aa ".repeat(30) + "ab");
        assertThat(suite.exact()).isFalse();
    }

    @Test
    void aProofFollowsTheVariablesThatMatterAndLeavesOutTheScore() {
        StateMachine machine = machine(
                3,
                edge("aa score", null, adding(0, 1)),
                edge("aa flip", null, assign(1, 1, bit -> 1 - bit)),
                edge("aa copy", null, assign(2, 1, bit -> bit)),
                edge("ab", equalTo(2, 2)),
                edge("ac", equalTo(0, 99)),
                edge("bd", null),
                edge("ea", null));
        CoveringSuite suite = withoutEvolution(machine, 10);
        assertThat(suite.infeasible()).containsExactly("b", "d", "e");
        assertThat(suite.undecided()).containsExactly("c");
        assertThat(suite.targets()).isEqualTo(5);
    }

    @Test
    void aFailedProofMayFindARun() {
        StateMachine machine = machine(
                2,
                edge("aa score", null, adding(0, 1)),
                edge("aa", null, assign(1, 1, n -> (n + 1) % 7)),
                edge("ab", equalTo(1, 6)));
        assertThat(withoutEvolution(machine, 15).tests())
                .extracting(TestMachines::names)
                .containsExactly("aa ".repeat(6) + "ab");
    }

    @Test
    void aProofOfAGuardOnTwoVariablesTriesTheOneWithFewValuesFirst() {
        StateMachine machine = machine(
                2,
                edge("aa score", null, adding(0, 1)),
                edge("aa flip", null, assign(1, 1, bit -> 1 - bit)),
                edge("ab", both(equalTo(1, 2), equalTo(0, 99))),
                edge("ac", both(equalTo(1, 1), equalTo(0, 99))));
        CoveringSuite suite = withoutEvolution(machine, 10);
        assertThat(suite.infeasible()).containsExactly("b");
        assertThat(suite.undecided()).containsExactly("c");
    }

    @Test
    void proofsStopOnceTheyHaveSearchedEightTimesTheBound() {
        List<MachineTransition> edges = new ArrayList<>(List.of(edge("ab", equalTo(8, 1))));
        for (int score = 0; score < 8; score++) {
            edges.add(edge("aa", null, adding(score, 1)));
            edges.add(edge("a" + (char) ('c' + score), equalTo(score, 999)));
        }
        StateMachine machine = machine(9, edges.toArray(MachineTransition[]::new));
        CoverageTargets targets = new CoverageTargets(machine, CoverageCriterion.STATES);
        assertThat(new InfeasibilityProver(machine, targets, 50).refute(1, run -> {}))
                .isTrue();
        InfeasibilityProver spent = new InfeasibilityProver(machine, targets, 50);
        assertThat(IntStream.range(2, 10).filter(target -> spent.refute(target, run -> {})))
                .isEmpty();
        assertThat(spent.refute(1, run -> {})).isFalse();
    }

    @Test
    void anExactSearchCallsWhatItDidNotCoverInfeasible() {
        StateMachine machine = machine(1, edge("ab", null), edge("ba", null), edge("ba shut", equalTo(0, 1)));
        CoveringSuite suite =
                CoveringSuite.of(machine, CoverageCriterion.PAIRS, new CoveringSuite.Limits(10, Duration.ZERO, 1, 10));
        assertThat(suite.infeasible()).containsExactly("ab, then ba shut", "ba shut, then ab");
        assertThat(suite.covered()).isEqualTo(2);
        assertThat(suite.exact()).isTrue();
    }
}
