package dev.iv4xr.models.machine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** A compact directed graph of numbered nodes and labelled arcs. Node 0 is the start. */
public final class StateGraph {
    public record Arc(int from, int label, int to) {}

    /** For each node, the label and the end node of each arc, alternating. */
    private final List<int[]> exits = new ArrayList<>();

    private final BitSet open = new BitSet();

    /**
     * Adds the next node.
     *
     * @param isOpen whether it may have more arcs than these
     */
    public void add(List<Arc> arcs, boolean isOpen) {
        int[] packed = new int[2 * arcs.size()];
        for (int i = 0; i < arcs.size(); i++) {
            packed[2 * i] = arcs.get(i).label();
            packed[2 * i + 1] = arcs.get(i).to();
        }
        open.set(exits.size(), isOpen);
        exits.add(packed);
    }

    public int size() {
        return exits.size();
    }

    public List<Arc> exits(int node) {
        int[] packed = exits.get(node);
        List<Arc> arcs = new ArrayList<>(packed.length / 2);
        for (int i = 0; i < packed.length; i += 2) {
            arcs.add(new Arc(node, packed[i], packed[i + 1]));
        }
        return arcs;
    }

    public boolean isOpen(int node) {
        return open.get(node);
    }

    public boolean isComplete() {
        return open.isEmpty();
    }

    /** Whether a run that gets there is known to end. */
    public boolean isFinal(int node) {
        return !open.get(node) && exits.get(node).length == 0;
    }

    public StateGraph reversed() {
        int[] filled = new int[size()];
        for (int[] packed : exits) {
            for (int i = 1; i < packed.length; i += 2) {
                filled[packed[i]] += 2;
            }
        }
        StateGraph reversed = new StateGraph();
        IntStream.of(filled).forEach(length -> reversed.exits.add(new int[length]));
        for (int node = 0; node < size(); node++) {
            for (Arc arc : exits(node)) {
                filled[arc.to] -= 2;
                reversed.exits.get(arc.to)[filled[arc.to]] = arc.label;
                reversed.exits.get(arc.to)[filled[arc.to] + 1] = node;
            }
        }
        return reversed;
    }
}
