package dev.iv4xr.engine.checking;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.machine.StateGraph;
import dev.iv4xr.engine.temporal.Formula;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers questions about a graph. It says yes or no only if that is so whatever its unknown parts may be. */
public final class Checker {
    /** Of the steps that lead into dead ends, how many different ones get a counterexample. */
    private static final int MOST_TRAPS = 10;

    /** What conditions are in the nodes. */
    public interface Labelling {
        Truth truth(Expression condition, int node);
    }

    private final StateGraph graph;
    private final Labelling labelling;
    private final int bound;

    /** @param bound how many pairs of a node and what a formula still asks there may be searched */
    public Checker(StateGraph graph, Labelling labelling, int bound) {
        this.graph = graph;
        this.labelling = labelling;
        this.bound = bound;
    }

    public Answer answer(Question question) {
        if (question instanceof Question.Reachable reachable) {
            return reachable(reachable.goal());
        }
        if (question instanceof Question.NoDeadEnd live) {
            return noDeadEnd(live.goal());
        }
        Question.Temporal temporal = (Question.Temporal) question;
        Answer answer = satisfies(temporal.formula());
        return answer instanceof Answer.Holds
                        && !temporal.mayBeVacuous()
                        && premises(temporal.formula(), true)
                                .map(met -> satisfies(new Formula.Not(met)))
                                .anyMatch(Answer.Holds.class::isInstance)
                ? new Answer.Vacuous()
                : answer;
    }

    private Truth[] truths(Expression condition) {
        return IntStream.range(0, graph.size())
                .mapToObj(node -> labelling.truth(condition, node))
                .toArray(Truth[]::new);
    }

    private Answer doubt(Expression condition, int node) {
        return graph.isOpen(node) ? new Answer.Unexplored(node) : new Answer.Unobserved(condition, node);
    }

    private Answer reachable(Expression condition) {
        Truth[] goal = truths(condition);
        Ways ways = new Ways(graph, IntStream.of(0), node -> true);
        return ways.nearest(node -> goal[node] == Truth.TRUE)
                .<Answer>map(node -> new Answer.Holds(new Trace(ways.to(node), List.of())))
                .or(() -> ways.nearest(node -> graph.isOpen(node) || goal[node] == Truth.UNKNOWN)
                        .map(node -> doubt(condition, node)))
                .orElse(new Answer.Violated(List.of()));
    }

    private Answer noDeadEnd(Expression condition) {
        Truth[] goal = truths(condition);
        StateGraph reversed = graph.reversed();
        Function<IntPredicate, Ways> leadingTo =
                ends -> new Ways(reversed, IntStream.range(0, graph.size()).filter(ends), node -> true);
        Ways hopeful = leadingTo.apply(node -> goal[node] != Truth.FALSE || graph.isOpen(node));
        if (!hopeful.reaches(0)) {
            return new Answer.Violated(List.of());
        }
        IntPredicate playing = node -> goal[node] == Truth.FALSE && hopeful.reaches(node);
        Ways ways = new Ways(graph, IntStream.of(0), playing);
        Set<Integer> labels = new HashSet<>();
        List<Trace> traps = ways.order.stream()
                .filter(playing::test)
                .flatMap(node -> graph.exits(node).stream())
                .filter(arc -> !hopeful.reaches(arc.to()) && labels.add(arc.label()))
                .limit(MOST_TRAPS)
                .map(arc -> new Trace(
                        Stream.concat(ways.to(arc.from()).stream(), Stream.of(arc))
                                .toList(),
                        List.of()))
                .toList();
        if (!traps.isEmpty()) {
            return new Answer.Violated(traps);
        }
        Ways winning = leadingTo.apply(node -> goal[node] == Truth.TRUE);
        Ways unfinished = new Ways(graph, IntStream.of(0), node -> goal[node] != Truth.TRUE);
        return unfinished
                .nearest(node -> goal[node] != Truth.TRUE && graph.isOpen(node))
                .or(() -> unfinished
                        .nearest(node -> !winning.reaches(node))
                        .flatMap(unused -> unfinished.nearest(node -> goal[node] == Truth.UNKNOWN)))
                .map(node -> doubt(condition, node))
                .orElse(new Answer.Holds(null));
    }

    /** A violation must need no unknown condition; and it holds only if none could bring one about. */
    private Answer satisfies(Formula formula) {
        Product sure = new Product(graph, labelling, new Tableau(new Formula.Not(formula), false), bound);
        Answer answer = sure.search();
        Answer.Unobserved unknown = sure.firstUnknown();
        if (!(answer instanceof Answer.Holds) || unknown == null) {
            return answer;
        }
        Answer possible = new Product(graph, labelling, new Tableau(new Formula.Not(formula), true), bound).search();
        return possible instanceof Answer.Violated ? unknown : possible;
    }

    /** For each premise, that it is true at a time when the formula asks. Otherwise the formula tests nothing. */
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
