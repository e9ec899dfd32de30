package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.temporal.Formula;
import dev.iv4xr.models.machine.StateGraph;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks properties of a partly known state graph. It gives a verdict only if that holds whatever the unknown parts
 * are.
 */
public final class ModelChecker {
    /** The most different steps into dead ends that get a counterexample. */
    private static final int MAX_TRAPS = 10;

    /** Gives the value of a condition in a node. */
    public interface Labelling {
        TruthValue truth(Expression condition, int node);
    }

    private final StateGraph graph;
    private final Labelling labelling;
    private final int bound;

    /** @param bound the most states of the product of the graph and a formula to search */
    public ModelChecker(StateGraph graph, Labelling labelling, int bound) {
        this.graph = graph;
        this.labelling = labelling;
        this.bound = bound;
    }

    public CheckResult check(ModelProperty property) {
        if (property instanceof ModelProperty.Reachable reachable) {
            return reachable(reachable.goal());
        }
        if (property instanceof ModelProperty.NoDeadEnd live) {
            return noDeadEnd(live.goal());
        }
        ModelProperty.Temporal temporal = (ModelProperty.Temporal) property;
        CheckResult result = satisfies(temporal.formula());
        return result instanceof CheckResult.Holds
                        && !temporal.mayBeVacuous()
                        && premises(temporal.formula(), true)
                                .map(met -> satisfies(new Formula.Not(met)))
                                .anyMatch(CheckResult.Holds.class::isInstance)
                ? new CheckResult.Vacuous()
                : result;
    }

    private TruthValue[] truths(Expression condition) {
        return IntStream.range(0, graph.size())
                .mapToObj(node -> labelling.truth(condition, node))
                .toArray(TruthValue[]::new);
    }

    private CheckResult doubt(Expression condition, int node) {
        return graph.isOpen(node) ? new CheckResult.Unexplored(node) : new CheckResult.Unobserved(condition, node);
    }

    private CheckResult reachable(Expression condition) {
        TruthValue[] goal = truths(condition);
        BreadthFirstSearch paths = new BreadthFirstSearch(graph, IntStream.of(0), node -> true);
        return paths.nearest(node -> goal[node] == TruthValue.TRUE)
                .<CheckResult>map(node -> new CheckResult.Holds(new ModelRun(paths.to(node), List.of())))
                .or(() -> paths.nearest(node -> graph.isOpen(node) || goal[node] == TruthValue.UNKNOWN)
                        .map(node -> doubt(condition, node)))
                .orElse(new CheckResult.Violated(List.of()));
    }

    private CheckResult noDeadEnd(Expression condition) {
        TruthValue[] goal = truths(condition);
        StateGraph reversed = graph.reversed();
        Function<IntPredicate, BreadthFirstSearch> leadingTo = ends -> new BreadthFirstSearch(
                reversed, IntStream.range(0, graph.size()).filter(ends), node -> true);
        BreadthFirstSearch hopeful = leadingTo.apply(node -> goal[node] != TruthValue.FALSE || graph.isOpen(node));
        if (!hopeful.reaches(0)) {
            return new CheckResult.Violated(List.of());
        }
        IntPredicate playing = node -> goal[node] == TruthValue.FALSE && hopeful.reaches(node);
        BreadthFirstSearch paths = new BreadthFirstSearch(graph, IntStream.of(0), playing);
        Set<Integer> labels = new HashSet<>();
        List<ModelRun> traps = paths.order.stream()
                .filter(playing::test)
                .flatMap(node -> graph.exits(node).stream())
                .filter(arc -> !hopeful.reaches(arc.to()) && labels.add(arc.label()))
                .limit(MAX_TRAPS)
                .map(arc -> new ModelRun(
                        Stream.concat(paths.to(arc.from()).stream(), Stream.of(arc))
                                .toList(),
                        List.of()))
                .toList();
        if (!traps.isEmpty()) {
            return new CheckResult.Violated(traps);
        }
        BreadthFirstSearch winning = leadingTo.apply(node -> goal[node] == TruthValue.TRUE);
        BreadthFirstSearch unfinished =
                new BreadthFirstSearch(graph, IntStream.of(0), node -> goal[node] != TruthValue.TRUE);
        return unfinished
                .nearest(node -> goal[node] != TruthValue.TRUE && graph.isOpen(node))
                .or(() -> unfinished
                        .nearest(node -> !winning.reaches(node))
                        .flatMap(unused -> unfinished.nearest(node -> goal[node] == TruthValue.UNKNOWN)))
                .map(node -> doubt(condition, node))
                .orElse(new CheckResult.Holds(null));
    }

    /**
     * A violation counts only if it needs no unknown condition. The formula holds only if no unknown one could violate
     * it.
     */
    private CheckResult satisfies(Formula formula) {
        ProductSearch sure = new ProductSearch(graph, labelling, new Tableau(new Formula.Not(formula), false), bound);
        CheckResult result = sure.search();
        CheckResult.Unobserved unknown = sure.firstUnknown();
        if (!(result instanceof CheckResult.Holds) || unknown == null) {
            return result;
        }
        CheckResult possible =
                new ProductSearch(graph, labelling, new Tableau(new Formula.Not(formula), true), bound).search();
        return possible instanceof CheckResult.Violated ? unknown : possible;
    }

    /**
     * For each premise, a formula that says it is true at some time when it is evaluated. If it never is, the property
     * is vacuous.
     */
    private static Stream<Formula> premises(Formula formula, boolean wanted) {
        if (formula instanceof Formula.Not not) {
            return premises(not.that(), !wanted);
        }
        if (formula instanceof Formula.Implies implies) {
            return Stream.concat(
                    wanted ? Stream.of(implies.premise()) : Stream.empty(),
                    premises(implies.consequence(), wanted)
                            .map(met -> new Formula.And(List.of(implies.premise(), met))));
        }
        Stream<Formula> inner = formula.parts().stream().flatMap(part -> premises(part, wanted));
        if (formula instanceof Formula.Between between) {
            Formula opens = new Formula.Condition(between.from());
            return Stream.concat(
                            Stream.of(opens),
                            inner.map(met -> new Formula.And(List.of(opens, new Formula.Eventually(met)))))
                    .map(Formula.Eventually::new);
        }
        return inner.map(met -> whenAsked(formula, met));
    }

    private static Formula whenAsked(Formula outer, Formula met) {
        if (outer instanceof Formula.Within within) {
            return new Formula.Within(within.cycles(), met);
        }
        if (outer instanceof Formula.And || outer instanceof Formula.Or) {
            return met;
        }
        return outer instanceof Formula.Next ? new Formula.Next(met) : new Formula.Eventually(met);
    }
}
