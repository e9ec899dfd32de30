package dev.iv4xr.models.checking;

import dev.iv4xr.models.machine.StateGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the shortest paths from some start nodes of a {@link StateGraph}. */
final class BreadthFirstSearch {
    /** The nodes that were reached, nearest first. */
    final List<Integer> order = new ArrayList<>();

    private final BitSet reached = new BitSet();
    private final StateGraph.@Nullable Arc[] arrivals;

    /** @param onward the nodes that a path may continue from */
    BreadthFirstSearch(StateGraph graph, IntStream starts, IntPredicate onward) {
        arrivals = new StateGraph.Arc[graph.size()];
        starts.forEach(order::add);
        order.forEach(reached::set);
        for (int i = 0; i < order.size(); i++) {
            for (StateGraph.Arc arc :
                    onward.test(order.get(i)) ? graph.exits(order.get(i)) : List.<StateGraph.Arc>of()) {
                if (!reached.get(arc.to())) {
                    reached.set(arc.to());
                    arrivals[arc.to()] = arc;
                    order.add(arc.to());
                }
            }
        }
    }

    boolean reaches(int node) {
        return reached.get(node);
    }

    Optional<Integer> nearest(IntPredicate wanted) {
        return order.stream().filter(wanted::test).findFirst();
    }

    List<StateGraph.Arc> to(int node) {
        List<StateGraph.Arc> way = new ArrayList<>();
        for (StateGraph.Arc arc = arrivals[node]; arc != null; arc = arrivals[arc.from()]) {
            way.add(arc);
        }
        Collections.reverse(way);
        return way;
    }
}
