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
 * Remembers the steps that a monitor has worked out, as an automaton that is built as it runs. A state is a residue but
 * for the cycles in which its obligations began; those are kept beside it, in their order.
 */
final class MonitorCache {
    /** A formula with more cases than this goes the long way. */
    private static final int MOST_NODES = 500;

    /** A question on the way to the next state, or its end. */
    private static final class Node {
        @Nullable
        Expression question;

        @Nullable
        Node ifTrue;

        @Nullable
        Node ifFalse;

        @Nullable
        State next;

        /** For each cycle of the next state, its place among the present ones; -1 for this very cycle. */
        int[] sources = {};
    }

    /** @param shape with the places of its cycles for the cycles themselves */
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

    /** What is left after the steps taken here, if the last step was one that could be remembered. */
    Optional<ResidualFormula> residual() {
        return Optional.ofNullable(state).map(known -> known.shape.withCycles(place -> cycles[(int) place]));
    }

    /** Takes the present cycle, if one just like it has been worked out before. */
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
        // The sources rise, so none is overwritten before it is read.
        count = node.sources.length;
        for (int i = 0; i < count; i++) {
            cycles[i] = node.sources[i] < 0 ? scope.belief().cycle() : cycles[node.sources[i]];
        }
        state = node.next;
        return true;
    }

    /** The step that the monitor has just taken depended on more than the truth of its conditions. */
    void reset() {
        state = null;
    }

    /** Takes in a step that was worked out the long way, from the residue that {@link #residual} gave. */
    void learn(ResidualFormula after, CycleConditions now) {
        if (nodes >= MOST_NODES) {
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

    /** Where the answers of this cycle lead, with a question for each; null if one has no answer. */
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
