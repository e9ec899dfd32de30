package dev.iv4xr.models.generation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.VariableStore;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Compares the generator with brute force, on seeded random machines. */
class CoveringSuiteTest {
    private static final int VARIABLES = 3;
    private static final int VALUES = 3;

    /** A function of one variable. */
    private record Rule(int variable, IntFunction<Object> function) implements MachineExpression {
        @Override
        public String text() {
            return "v" + variable;
        }

        @Override
        public List<Integer> reads() {
            return List.of(variable);
        }

        @Override
        public Object value(IntFunction<Object> variables) {
            return variables.apply(variable) instanceof Integer known ? function.apply(known) : VariableStore.UNKNOWN;
        }

        @Override
        public double distance(IntFunction<Object> variables) {
            return value(variables).equals(true) ? 0 : 1;
        }
    }

    private static StateMachine machine(Random random) {
        int states = 2 + random.nextInt(4);
        List<MachineTransition> edges = new ArrayList<>();
        for (int number = 0; number < 3 * states; number++) {
            int wanted = random.nextInt(VALUES);
            int added = random.nextInt(VALUES);
            edges.add(new MachineTransition(
                    number,
                    "e" + number,
                    random.nextInt(states),
                    random.nextInt(states),
                    random.nextBoolean() ? null : new Rule(random.nextInt(VARIABLES), value -> value == wanted),
                    random.nextBoolean()
                            ? List.of()
                            : List.of(new MachineTransition.Update(
                                    random.nextInt(VARIABLES),
                                    new Rule(random.nextInt(VARIABLES), value -> (value + added) % VALUES)))));
        }
        return StateMachine.of(
                IntStream.range(0, states).mapToObj(state -> "s" + state).toList(),
                List.of("a", "b", "c"),
                new MachineConfiguration(0, new VariableStore(List.of(0, 0, 0))),
                edges);
    }

    /** The targets that a run covers, or none if a guard refuses it. */
    private static Set<String> covered(
            MachineConfiguration from, List<MachineTransition> run, CoverageCriterion criterion) {
        Set<String> names =
                new HashSet<>(criterion == CoverageCriterion.STATES ? Set.of("s" + from.state()) : Set.of());
        MachineConfiguration at = from;
        MachineTransition before = null;
        for (MachineTransition edge : run) {
            if (edge.from() != at.state() || !edge.allows(at.store())) {
                return Set.of();
            }
            at = at.after(edge);
            if (criterion != CoverageCriterion.PAIRS) {
                names.add(criterion == CoverageCriterion.STATES ? "s" + edge.to() : edge.name());
            } else if (before != null) {
                names.add(before.name() + ", then " + edge.name());
            }
            before = edge;
        }
        return names;
    }

    private static Set<String> feasible(StateMachine machine, CoverageCriterion criterion) {
        Set<String> names = new HashSet<>(covered(machine.start(), List.of(), criterion));
        Set<MachineConfiguration> seen = new HashSet<>();
        Deque<MachineConfiguration> due = new ArrayDeque<>(List.of(machine.start()));
        for (MachineConfiguration at = due.poll(); at != null; at = due.poll()) {
            for (MachineTransition first : seen.add(at) ? machine.enabled(at) : List.<MachineTransition>of()) {
                due.add(at.after(first));
                names.addAll(covered(at, List.of(first), criterion));
                for (MachineTransition second : machine.edges()) {
                    names.addAll(covered(at, List.of(first, second), criterion));
                }
            }
        }
        return names;
    }

    private static Set<String> coveredBy(CoveringSuite suite, StateMachine machine, CoverageCriterion criterion) {
        Set<String> names = new HashSet<>(covered(machine.start(), List.of(), criterion));
        for (List<MachineTransition> test : suite.tests()) {
            assertThat(covered(machine.start(), test, CoverageCriterion.TRANSITIONS))
                    .isNotEmpty();
            names.addAll(covered(machine.start(), test, criterion));
        }
        assertThat(names).hasSize(suite.covered());
        return names;
    }

    @ParameterizedTest
    @EnumSource(CoverageCriterion.class)
    void anExactSearchCoversWhatIsFeasibleAndListsTheRest(CoverageCriterion criterion) {
        for (int seed = 0; seed < 200; seed++) {
            StateMachine machine = machine(new Random(seed * 7919L));
            Set<String> feasible = feasible(machine, criterion);
            CoveringSuite suite = CoveringSuite.of(
                    machine, criterion, new CoveringSuite.Limits(1000, Duration.ZERO, 1, 2 + seed % 20));

            assertThat(coveredBy(suite, machine, criterion)).as("seed " + seed).isEqualTo(feasible);
            assertThat(suite.infeasible()).noneMatch(feasible::contains);
            assertThat(suite.undecided()).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource(CoverageCriterion.class)
    void pastTheBoundNothingFeasibleIsCalledInfeasible(CoverageCriterion criterion) {
        int proofs = 0;
        for (int seed = 0; seed < 200; seed++) {
            StateMachine machine = machine(new Random(seed * 7919L));
            Set<String> feasible = feasible(machine, criterion);
            CoveringSuite suite = CoveringSuite.of(
                    machine, criterion, new CoveringSuite.Limits(2 + seed % 15, Duration.ofMillis(seed % 2), 1, 10));

            assertThat(feasible).as("seed " + seed).containsAll(coveredBy(suite, machine, criterion));
            assertThat(suite.infeasible()).as("seed " + seed).noneMatch(feasible::contains);
            proofs += suite.exact() ? 0 : suite.infeasible().size();
        }
        assertThat(proofs).isPositive();
    }
}
