package dev.iv4xr.engine.machine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The configurations that a machine can get into, the nearest to its start first.
 *
 * @param graph a node for each configuration, whose arcs have the numbers of edges. Those past the bound are open.
 */
public record Space(List<Configuration> configurations, StateGraph graph) {
    /** Arcs and values take memory too, so there are only so many words for each configuration that the bound allows. */
    private static final long WORDS_EACH = 400;

    /** @param bound once it has found more configurations than this, it goes on from no more of them */
    public static Space of(Machine machine, int bound) {
        List<Configuration> found = new ArrayList<>(List.of(machine.start()));
        Map<Configuration, Integer> numbers = new HashMap<>(Map.of(machine.start(), 0));
        StateGraph graph = new StateGraph();
        long wordsLeft = WORDS_EACH * bound;
        for (int node = 0; node < found.size(); node++) {
            boolean beyond = found.size() > bound || wordsLeft < 0;
            Configuration at = found.get(node);
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (Edge edge : beyond ? List.<Edge>of() : machine.enabled(at)) {
                Configuration next = at.after(edge);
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
        return new Space(found, graph);
    }

    /** About what the texts, lists and maps take that an edge has just made. */
    private static long words(Edge edge, Store after) {
        long words = 0;
        for (Edge.Update update : edge.updates()) {
            Object value = after.get(update.variable());
            if (value instanceof String || value instanceof List || value instanceof Map) {
                words += value.toString().length();
            }
        }
        return words;
    }
}
