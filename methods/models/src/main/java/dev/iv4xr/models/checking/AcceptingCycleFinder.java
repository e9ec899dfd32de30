package dev.iv4xr.models.checking;

import dev.iv4xr.models.machine.StateGraph;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds an accepting cycle in the product graph: a loop on which no until is postponed in every step. */
final class AcceptingCycleFinder {
    private final StateGraph graph;
    private final IntFunction<BitSet> postponed;

    /** For each node, its strongly connected component, counted from 1. */
    private final int[] components;

    /**
     * @param graph its nodes must all be reachable, and numbered nearest first
     * @param postponed the untils that an arc postpones, by its label
     */
    AcceptingCycleFinder(StateGraph graph, IntFunction<BitSet> postponed) {
        this.graph = graph;
        this.postponed = postponed;
        components = new int[graph.size()];
        StateGraph reversed = graph.reversed();
        Deque<Integer> due = new ArrayDeque<>();
        for (int root : lastFinishedFirst()) {
            for (Integer node = root; node != null; node = due.poll()) {
                if (components[node] == 0) {
                    components[node] = root + 1;
                    reversed.exits(node).forEach(arc -> due.add(arc.to()));
                }
            }
        }
    }

    /** The first half of Kosaraju's algorithm. It uses an explicit stack, since a path may be very long. */
    private Deque<Integer> lastFinishedFirst() {
        Deque<Integer> finished = new ArrayDeque<>();
        BitSet begun = new BitSet();
        Deque<Integer> stack = new ArrayDeque<>(List.of(0));
        for (Integer top = stack.poll(); top != null; top = stack.poll()) {
            if (top < 0) {
                finished.push(~top);
            } else if (!begun.get(top)) {
                begun.set(top);
                stack.push(~top);
                graph.exits(top).stream().filter(arc -> !begun.get(arc.to())).forEach(arc -> stack.push(arc.to()));
            }
        }
        return finished;
    }

    private Stream<StateGraph.Arc> inner(int node) {
        return graph.exits(node).stream().filter(arc -> components[arc.to()] == components[node]);
    }

    /** The loop that begins nearest to the start; empty if there is none. */
    List<StateGraph.Arc> nearest() {
        Map<Integer, BitSet> neverMet = new HashMap<>();
        IntStream.range(0, graph.size())
                .boxed()
                .flatMap(this::inner)
                .forEach(arc -> neverMet.computeIfAbsent(components[arc.from()], unused ->
                                (BitSet) postponed.apply(arc.label()).clone())
                        .and(postponed.apply(arc.label())));
        return IntStream.range(0, graph.size())
                .filter(node -> new BitSet().equals(neverMet.get(components[node])))
                .mapToObj(this::through)
                .findFirst()
                .orElse(List.of());
    }

    private BreadthFirstSearch from(int start) {
        return new BreadthFirstSearch(graph, IntStream.of(start), node -> components[node] == components[start]);
    }

    /** A shortest loop, extended by one more loop for each until that is still postponed in every step. */
    private List<StateGraph.Arc> through(int start) {
        BreadthFirstSearch paths = from(start);
        List<StateGraph.Arc> loop = new ArrayList<>();
        Predicate<StateGraph.Arc> wanted = arc -> arc.to() == start;
        while (true) {
            StateGraph.Arc arc = paths.order.stream()
                    .filter(node -> components[node] == components[start])
                    .flatMap(this::inner)
                    .filter(wanted)
                    .findFirst()
                    .orElseThrow();
            loop.addAll(paths.to(arc.from()));
            loop.add(arc);
            loop.addAll(from(arc.to()).to(start));
            OptionalInt unmet = postponed.apply(arc.label()).stream()
                    .filter(until -> loop.stream()
                            .allMatch(step -> postponed.apply(step.label()).get(until)))
                    .findFirst();
            if (unmet.isEmpty()) {
                return loop;
            }
            wanted = step -> !postponed.apply(step.label()).get(unmet.getAsInt());
        }
    }
}
