package dev.iv4xr.models.generation;

import com.google.common.collect.ImmutableSet;
import com.google.common.graph.Traverser;
import dev.iv4xr.models.machine.MachineConfiguration;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.machine.VariableStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Proves targets infeasible in a machine that is too large to search. It tracks only some variables, and lets a guard
 * pass if it depends on the others. This projection can do all that the real machine can, so what it cannot cover is
 * infeasible. If it covers a target by a run that the real machine refuses, the refusing guard says which variables to
 * track next.
 */
final class InfeasibilityProver {
    /**
     * An expression that is unknown where the real one is undefined, since a projected configuration may not be real.
     */
    private record Lenient(MachineExpression real) implements MachineExpression {
        @Override
        public String text() {
            return real.text();
        }

        @Override
        public List<Integer> reads() {
            return real.reads();
        }

        @Override
        public Object value(IntFunction<Object> variables) {
            try {
                return real.value(variables);
            } catch (UndefinedValueException undefinedValueException) {
                return VariableStore.UNKNOWN;
            }
        }

        @Override
        public double distance(IntFunction<Object> variables) {
            return real.distance(variables);
        }
    }

    /** All projections together may search this many times the bound. */
    private static final int SEARCHES = 8;

    private final StateMachine machine;
    private final CoverageTargets targets;
    private final int bound;
    private final Map<Set<Integer>, ExactSearchResult> searches = new HashMap<>();
    private final List<Set<Integer>> sources = new ArrayList<>();
    private long left;

    InfeasibilityProver(StateMachine machine, CoverageTargets targets, int bound) {
        this.machine = machine;
        this.targets = targets;
        this.bound = bound;
        left = (long) SEARCHES * bound;
        machine.variables().forEach(variable -> sources.add(new HashSet<>()));
        machine.edges().stream()
                .flatMap(edge -> edge.updates().stream())
                .forEach(update ->
                        sources.get(update.variable()).addAll(update.term().reads()));
    }

    /**
     * Whether the target is proved infeasible.
     *
     * @param found gets a run that covers it, if one turns up
     */
    boolean refute(int target, Consumer<TransitionPath> found) {
        if (searches.values().stream().anyMatch(searched -> refutes(searched, target))) {
            return true;
        }
        for (Set<Integer> tracked = Set.of(); left > 0 || searches.containsKey(tracked); ) {
            ExactSearchResult searched = searched(tracked);
            TransitionPath guess = searched.witnesses().get(target);
            if (guess == null) {
                return searched.complete();
            }
            List<MachineTransition> edges = guess.edges().stream()
                    .map(edge -> machine.edges().get(edge.number()))
                    .toList();
            TransitionPath real = new TransitionPath(machine.start()).along(edges);
            if (real.length == edges.size()) {
                found.accept(real);
                return false;
            }
            tracked = widened(
                    tracked, Objects.requireNonNull(edges.get(real.length).guard()));
        }
        return false;
    }

    private static boolean refutes(ExactSearchResult searched, int target) {
        return searched.complete() && !searched.witnesses().containsKey(target);
    }

    /** A variable with very many values, such as a score, is tracked only when nothing else is left. */
    private Set<Integer> widened(Set<Integer> tracked, MachineExpression guard) {
        List<Integer> missing = guard.reads().stream()
                .filter(variable -> !tracked.contains(variable))
                .toList();
        List<Integer> modest = missing.stream()
                .filter(variable -> missing.size() > 1 && left > 0)
                .filter(variable ->
                        searched(withSources(Set.of(), List.of(variable))).complete())
                .toList();
        return withSources(tracked, modest.isEmpty() ? missing : modest);
    }

    /** Adds the variables that their updates read, so that a tracked variable is never unknown on a real run. */
    private Set<Integer> withSources(Set<Integer> tracked, List<Integer> more) {
        Traverser<Integer> reads = Traverser.forGraph(sources::get);
        return ImmutableSet.<Integer>builder()
                .addAll(tracked)
                .addAll(reads.breadthFirst(more))
                .build();
    }

    private ExactSearchResult searched(Set<Integer> tracked) {
        return searches.computeIfAbsent(tracked, unused -> {
            ExactSearchResult searched = ExactSearchResult.of(projected(tracked), targets, bound);
            left -= searched.size();
            return searched;
        });
    }

    private StateMachine projected(Set<Integer> tracked) {
        VariableStore initial = new VariableStore(IntStream.range(
                        0, machine.variables().size())
                .mapToObj(variable ->
                        tracked.contains(variable) ? machine.start().store().get(variable) : VariableStore.UNKNOWN)
                .toList());
        List<MachineTransition> edges = machine.edges().stream()
                .map(edge -> new MachineTransition(
                        edge.number(),
                        edge.name(),
                        edge.from(),
                        edge.to(),
                        edge.guard() == null ? null : new Lenient(edge.guard()),
                        edge.updates().stream()
                                .filter(update -> tracked.contains(update.variable()))
                                .map(update ->
                                        new MachineTransition.Update(update.variable(), new Lenient(update.term())))
                                .toList()))
                .toList();
        return StateMachine.of(
                machine.states(),
                machine.variables(),
                new MachineConfiguration(machine.start().state(), initial),
                edges);
    }
}
