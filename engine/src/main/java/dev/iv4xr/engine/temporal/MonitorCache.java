package dev.iv4xr.engine.temporal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Caches a monitor's steps as an automaton that is built while it runs. A state is a residual formula without the
 * cycles in which its obligations began; those are kept beside it, in ascending order.
 */
final class MonitorCache {
    /** A formula with more cases than this is evaluated without the cache. */
    private static final int MAX_NODES = 500;

    /** A node of the decision tree that leads from one state to the next. */
    private static final class Node {
        @Nullable
        Expression question;

        @Nullable
        Node ifTrue;

        @Nullable
        Node ifFalse;

        @Nullable
        State next;

        /** For each start cycle of the next state, its index among the current ones; -1 for the current cycle. */
        int[] sources = {};
    }

    /** @param shape the residual formula, with each start cycle replaced by its index */
    private record State(ResidualFormula shape, Node root) {}

    private final GoalScope scope;
    private final Map<Object, State> states = new HashMap<>();
    private int nodes;
    private @Nullable State state;
    private long[] cycles = {};
    private int count;

    MonitorCache(GoalScope scope) {
        this.scope = scope;
    }

    /** The residual formula after the cached steps, if the last step could be cached. */
    Optional<ResidualFormula> residual() {
        return Optional.ofNullable(state).map(known -> known.shape.withCycles(place -> cycles[(int) place]));
    }

    /** Takes this cycle's step from the cache if it is there, and returns whether it was. */
    boolean step() {
        Node node = state == null ? null : state.root;
        while (node != null && node.question != null) {
            node = node.question.read(scope) instanceof ExpressionResult.Value value
                            && value.value() instanceof Boolean truth
                    ? (truth ? node.ifTrue : node.ifFalse)
                    : null;
        }
        if (node == null || node.next == null) {
            return false;
        }
        // The sources are in ascending order, so none is overwritten before it is read.
        count = node.sources.length;
        for (int i = 0; i < count; i++) {
            cycles[i] = node.sources[i] < 0 ? scope.belief().cycle() : cycles[node.sources[i]];
        }
        state = node.next;
        return true;
    }

    /** Call it when the monitor's last step depended on more than the truth of its conditions. */
    void reset() {
        state = null;
    }

    /** Caches a step that the monitor computed from the formula that {@link #residual} returned. */
    void learn(ResidualFormula after, CycleConditions now) {
        if (nodes >= MAX_NODES) {
            reset();
            return;
        }
        long[] later = after.cycles();
        ResidualFormula shape = after.withCycles(cycle -> Arrays.binarySearch(later, cycle));
        State next = states.computeIfAbsent(shape.key(), unused -> new State(shape, node()));
        Node end = state == null ? null : branch(state.root, now);
        if (end != null) {
            end.next = next;
            end.sources = LongStream.of(later)
                    .mapToInt(cycle -> Math.max(-1, Arrays.binarySearch(cycles, 0, count, cycle)))
                    .toArray();
        }
        state = next;
        count = later.length;
        cycles = Arrays.copyOf(later, Math.max(count, cycles.length));
    }

    private Node node() {
        nodes++;
        return new Node();
    }

    /** Follows this cycle's truth values down the tree, adding nodes as needed; null if a condition has no value. */
    private @Nullable Node branch(Node root, CycleConditions now) {
        List<Expression> unasked = new ArrayList<>(now.asked());
        Node node = root;
        while (node.question != null || !unasked.isEmpty()) {
            Expression question = node.question == null ? unasked.get(0) : node.question;
            if (!(now.read(question) instanceof ExpressionResult.Value value
                    && value.value() instanceof Boolean truth)) {
                return null;
            }
            unasked.remove(question);
            node.question = question;
            Node known = truth ? node.ifTrue : node.ifFalse;
            Node next = known == null ? node() : known;
            node.ifTrue = truth ? next : node.ifTrue;
            node.ifFalse = truth ? node.ifFalse : next;
            node = next;
        }
        return node;
    }
}
