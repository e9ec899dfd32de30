package dev.iv4xr.models.generation;

import dev.iv4xr.models.machine.ConfigurationSpace;
import dev.iv4xr.models.machine.StateGraph;
import dev.iv4xr.models.machine.StateMachine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * The coverage targets that a breadth-first search of a machine's configurations has reached.
 *
 * @param witnesses for each target that it reached, a shortest run that covers it
 * @param complete whether it saw every configuration, so that the other targets are infeasible
 * @param size how many configurations it saw
 */
record ExactSearchResult(Map<Integer, TransitionPath> witnesses, boolean complete, int size) {
    static ExactSearchResult of(StateMachine machine, CoverageTargets targets, int bound) {
        ConfigurationSpace space = ConfigurationSpace.of(machine, bound);
        StateGraph graph = space.graph();
        Map<Integer, TransitionPath> witnesses = new HashMap<>();
        Consumer<TransitionPath> credit = run -> targets.hit(run, target -> witnesses.putIfAbsent(target, run));
        BiFunction<TransitionPath, StateGraph.Arc, TransitionPath> step = (run, arc) -> new TransitionPath(
                run, machine.edges().get(arc.label()), space.configurations().get(arc.to()));
        // The nodes are numbered in the order in which these loops first come to them.
        List<TransitionPath> shortest = new ArrayList<>(List.of(new TransitionPath(machine.start())));
        credit.accept(shortest.get(0));
        for (int node = 0; node < graph.size(); node++) {
            for (StateGraph.Arc arc : graph.exits(node)) {
                TransitionPath run = step.apply(shortest.get(node), arc);
                if (arc.to() == shortest.size()) {
                    shortest.add(run);
                }
                credit.accept(run);
            }
        }
        Map<Integer, BitSet> enabled = new HashMap<>();
        Map<Integer, BitSet> followed = new HashMap<>();
        for (int node = 0; targets.arePairs() && node < graph.size() && witnesses.size() < targets.all.size(); node++) {
            for (StateGraph.Arc first : graph.exits(node)) {
                // Most arcs lead to no new pair, and trying every successor of each would take quadratic time.
                BitSet seconds = enabled.computeIfAbsent(first.to(), middle -> targets.places(graph.exits(middle)));
                BitSet known = followed.computeIfAbsent(first.label(), unused -> new BitSet());
                int before = known.cardinality();
                known.or(seconds);
                if (known.cardinality() > before) {
                    TransitionPath run = step.apply(shortest.get(node), first);
                    graph.exits(first.to()).forEach(second -> credit.accept(step.apply(run, second)));
                }
            }
        }
        return new ExactSearchResult(witnesses, graph.isComplete(), graph.size());
    }
}
