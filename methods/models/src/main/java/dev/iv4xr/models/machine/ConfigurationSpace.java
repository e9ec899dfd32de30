package dev.iv4xr.models.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The reachable configurations of a state machine, in breadth-first order.
 *
 * @param graph a node for each configuration, with edge numbers as arc labels. Nodes past the bound are open.
 */
public record ConfigurationSpace(List<MachineConfiguration> configurations, StateGraph graph) {
    /**
     * Arcs and values take memory too, so the search may use only this many words for each configuration of the bound.
     */
    private static final long WORDS_EACH = 400;

    /** @param bound once more configurations than this are found, no more are expanded */
    public static ConfigurationSpace of(StateMachine machine, int bound) {
        List<MachineConfiguration> found = new ArrayList<>(List.of(machine.start()));
        Map<MachineConfiguration, Integer> numbers = new HashMap<>(Map.of(machine.start(), 0));
        StateGraph graph = new StateGraph();
        long wordsLeft = WORDS_EACH * bound;
        for (int node = 0; node < found.size(); node++) {
            boolean beyond = found.size() > bound || wordsLeft < 0;
            MachineConfiguration at = found.get(node);
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (MachineTransition edge : beyond ? List.<MachineTransition>of() : machine.enabled(at)) {
                MachineConfiguration next = at.after(edge);
                Integer known = numbers.putIfAbsent(next, found.size());
                arcs.add(new StateGraph.Arc(node, edge.number(), known == null ? found.size() : known));
                if (known == null) {
                    found.add(next);
                    wordsLeft -=
                            edge.updates().isEmpty() ? 0 : machine.variables().size() + words(edge, next.store());
                }
            }
            wordsLeft -= 2L * arcs.size();
            graph.add(arcs, beyond);
        }
        return new ConfigurationSpace(found, graph);
    }

    /** Estimates the memory taken by the strings, lists and maps that an edge has just made. */
    private static long words(MachineTransition edge, VariableStore after) {
        long words = 0;
        for (MachineTransition.Update update : edge.updates()) {
            Object value = after.get(update.variable());
            if (value instanceof String || value instanceof List || value instanceof Map) {
                words += value.toString().length();
            }
        }
        return words;
    }
}
