package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.models.machine.StateGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches the product of a graph and a tableau for an accepted run, which is a counterexample to the negated formula.
 */
final class ProductSearch {
    private static final long ARCS_EACH = 32;

    /**
     * The words of memory that the tableau's options may take. A long {@code within} makes them both many and large.
     */
    private static final long MAX_WORDS = 20_000_000;

    private static final int WORDS_OF_OPTION = 40;

    private record Pair(int node, BitSet pending) {}

    private record OptionsKey(BitSet pending, List<TruthValue> truths) {}

    /** What an arc of the product stands for. */
    private record Move(int label, BitSet postponed) {}

    private final StateGraph graph;
    private final ModelChecker.Labelling labelling;
    private final Tableau tableau;
    private final int bound;
    private final StateGraph product = new StateGraph();
    private final Numbering<Pair> pairs = new Numbering<>();
    private final Numbering<Move> moves = new Numbering<>();
    private final Map<OptionsKey, List<Tableau.Option>> options = new HashMap<>();
    private CheckResult.@Nullable Unobserved firstUnknown;

    private long words;

    /** The result if no counterexample is found. */
    private CheckResult otherwise = new CheckResult.Holds(null);

    private static final class Numbering<T> {
        final List<T> items = new ArrayList<>();
        private final Map<T, Integer> numbers = new HashMap<>();

        int of(T item) {
            return numbers.computeIfAbsent(item, unused -> {
                items.add(item);
                return items.size() - 1;
            });
        }
    }

    ProductSearch(StateGraph graph, ModelChecker.Labelling labelling, Tableau tableau, int bound) {
        this.graph = graph;
        this.labelling = labelling;
        this.tableau = tableau;
        this.bound = bound;
    }

    CheckResult.@Nullable Unobserved firstUnknown() {
        return firstUnknown;
    }

    CheckResult search() {
        int end = expand();
        while (product.size() < pairs.items.size()) {
            product.add(List.of(), true);
        }
        BreadthFirstSearch paths = new BreadthFirstSearch(product, IntStream.of(0), pair -> true);
        if (end >= 0) {
            return new CheckResult.Violated(List.of(new ModelRun(inGraph(paths.to(end)), List.of())));
        }
        List<StateGraph.Arc> loop =
                new AcceptingCycleFinder(product, label -> moves.items.get(label).postponed).nearest();
        return loop.isEmpty()
                ? otherwise
                : new CheckResult.Violated(
                        List.of(new ModelRun(inGraph(paths.to(loop.get(0).from())), inGraph(loop))));
    }

    /** Returns the first pair at which a run is accepted without a loop, or -1. */
    private int expand() {
        pairs.of(new Pair(0, tableau.start()));
        long arcsLeft = ARCS_EACH * bound;
        for (int number = 0; number < pairs.items.size(); number++) {
            if (number >= bound || arcsLeft < 0 || words > MAX_WORDS) {
                otherwise = new CheckResult.TooLarge();
                return -1;
            }
            int node = pairs.items.get(number).node;
            List<StateGraph.Arc> arcs = new ArrayList<>();
            for (Tableau.Option option : options(pairs.items.get(number))) {
                if (option.pending().isEmpty() || (graph.isFinal(node) && !option.needsNext())) {
                    return number;
                }
                if (graph.isOpen(node) && otherwise instanceof CheckResult.Holds) {
                    otherwise = new CheckResult.Unexplored(node);
                }
                for (StateGraph.Arc arc : graph.exits(node)) {
                    arcs.add(new StateGraph.Arc(
                            number,
                            moves.of(new Move(arc.label(), option.postponed())),
                            pairs.of(new Pair(arc.to(), option.pending()))));
                }
            }
            arcsLeft -= arcs.size();
            product.add(arcs, false);
        }
        return -1;
    }

    private List<Tableau.Option> options(Pair pair) {
        List<Expression> conditions = tableau.clauses.conditions;
        List<TruthValue> truths = conditions.stream()
                .map(condition -> labelling.truth(condition, pair.node))
                .toList();
        if (firstUnknown == null && truths.contains(TruthValue.UNKNOWN)) {
            firstUnknown = new CheckResult.Unobserved(conditions.get(truths.indexOf(TruthValue.UNKNOWN)), pair.node);
        }
        return options.computeIfAbsent(new OptionsKey(pair.pending, truths), unused -> {
            try {
                List<Tableau.Option> found = tableau.options(pair.pending, truths);
                found.forEach(
                        option -> words += WORDS_OF_OPTION + option.pending().size() / Integer.SIZE);
                return found;
            } catch (Tableau.TooManyOptionsException wide) {
                otherwise = new CheckResult.TooLarge();
                return List.of();
            }
        });
    }

    private List<StateGraph.Arc> inGraph(List<StateGraph.Arc> arcs) {
        return arcs.stream()
                .map(arc -> new StateGraph.Arc(
                        pairs.items.get(arc.from()).node,
                        moves.items.get(arc.label()).label,
                        pairs.items.get(arc.to()).node))
                .toList();
    }
}
