package dev.iv4xr.models.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The configurations that a machine can get into, the nearest to its start first.
 *
 * @param graph a node for each configuration, whose arcs have the numbers of edges. Those past the bound are open.
 */
public record ConfigurationSpace(List<MachineConfiguration> configurations, StateGraph graph) {
    /** Arcs and values take memory too, so there are only so many words for each configuration that the bound allows. */
    private static final long WORDS_EACH = 400;

    /** @param bound once it has found more configurations than this, it goes on from no more of them */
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

    /** About what the texts, lists and maps take that an edge has just made. */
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
