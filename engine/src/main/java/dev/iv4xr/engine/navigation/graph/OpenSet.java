package dev.iv4xr.engine.navigation.graph;

import java.util.Arrays;

/**
 * The open and closed sets of an A* search over numbered nodes. It is reused between searches, so that a short search
 * costs no more in a large graph than in a small one.
 */
final class OpenSet {
    /** Of two nodes with the same estimated total, the one that is further along is expanded first. */
    private static final double TIE_BREAK = 1e-9;

    private double[] costs = new double[0];
    private int[] parents = new int[0];

    /** For each node, the number of the search that last reached it; negated once the node is closed. */
    private int[] marks = new int[0];

    private int search;

    /** A binary heap. */
    private double[] keys = new double[64];

    private int[] nodes = new int[64];
    private int size;

    void begin(int count) {
        if (marks.length < count) {
            costs = new double[2 * count];
            parents = new int[2 * count];
            marks = new int[2 * count];
        }
        search++;
        size = 0;
    }

    double cost(int node) {
        return costs[node];
    }

    /** Returns -1 for a start node. */
    int parent(int node) {
        return parents[node];
    }

    boolean isClosed(int node) {
        return marks[node] == -search;
    }

    boolean improves(int node, double cost) {
        return marks[node] == search ? cost < costs[node] - 1e-9 : !isClosed(node) && cost < Double.POSITIVE_INFINITY;
    }

    /** @param estimate the heuristic for the remaining cost, which must be consistent */
    void add(int node, int parent, double cost, double estimate) {
        marks[node] = search;
        costs[node] = cost;
        parents[node] = parent;
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        double key = cost * (1 - TIE_BREAK) + estimate;
        int at = size++;
        for (int above = (at - 1) / 2; at > 0 && keys[above] > key; above = (at - 1) / 2) {
            put(at, keys[above], nodes[above]);
            at = above;
        }
        put(at, key, node);
    }

    private void put(int at, double key, int node) {
        keys[at] = key;
        nodes[at] = node;
    }

    /** Closes and returns the node with the lowest estimated total; -1 if none is below the bound. */
    int next(double bound) {
        // The tie-break lowers the keys slightly, so lower the bound too. On a grid, most nodes tie with the best
        // route.
        double limit = bound * (1 - TIE_BREAK);
        while (size > 0 && keys[0] < limit) {
            int node = nodes[0];
            removeFirst();
            if (!isClosed(node)) {
                marks[node] = -search;
                return node;
            }
        }
        return -1;
    }

    private void removeFirst() {
        double key = keys[--size];
        int at = 0;
        for (int below = 1; below < size; below = 2 * at + 1) {
            int least = below + 1 < size && keys[below + 1] < keys[below] ? below + 1 : below;
            if (keys[least] >= key) {
                break;
            }
            put(at, keys[least], nodes[least]);
            at = least;
        }
        put(at, key, nodes[size]);
    }
}
