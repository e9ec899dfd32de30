package dev.iv4xr.engine.generation;

import dev.iv4xr.engine.machine.Machine;
import dev.iv4xr.engine.machine.Space;
import dev.iv4xr.engine.machine.StateGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * What an exact search has found.
 *
 * @param witnesses for each target that it got to, a shortest run that covers it
 * @param complete whether it saw every configuration, so that the other targets are infeasible
 * @param size how many configurations it saw
 */
record Survey(Map<Integer, Run> witnesses, boolean complete, int size) {
    static Survey of(Machine machine, Targets targets, int bound) {
        Space space = Space.of(machine, bound);
        StateGraph graph = space.graph();
        Map<Integer, Run> witnesses = new HashMap<>();
        Consumer<Run> credit = run -> targets.hit(run, target -> witnesses.putIfAbsent(target, run));
        BiFunction<Run, StateGraph.Arc, Run> step = (run, arc) -> new Run(
                run, machine.edges().get(arc.label()), space.configurations().get(arc.to()));
        // The nodes are numbered in the order in which these loops first come to them.
        List<Run> shortest = new ArrayList<>(List.of(new Run(machine.start())));
        credit.accept(shortest.get(0));
        for (int node = 0; node < graph.size(); node++) {
            for (StateGraph.Arc arc : graph.exits(node)) {
                Run run = step.apply(shortest.get(node), arc);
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
                // Most arcs lead to no new pair, and trying all that follows each would take the square of the time.
                BitSet seconds = enabled.computeIfAbsent(first.to(), middle -> targets.places(graph.exits(middle)));
                BitSet known = followed.computeIfAbsent(first.label(), unused -> new BitSet());
                int before = known.cardinality();
                known.or(seconds);
                if (known.cardinality() > before) {
                    Run run = step.apply(shortest.get(node), first);
                    graph.exits(first.to()).forEach(second -> credit.accept(step.apply(run, second)));
                }
            }
        }
        return new Survey(witnesses, graph.isComplete(), graph.size());
    }
}
