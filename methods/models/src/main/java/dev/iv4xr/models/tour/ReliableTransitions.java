package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Valuation;
import dev.iv4xr.models.generation.CoverageCriterion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of an inferred model that a test can rely on: the moves that have always led to the same state. */
final class ReliableTransitions {
    /** The model with duplicate states merged. State numbers are kept, and all transitions use the first duplicate. */
    final ModelSnapshot whole;

    private final List<Integer> twins = new ArrayList<>();
    private final Set<ModelTransition> unsure = new LinkedHashSet<>();
    private final Set<ModelTransition> closed = new HashSet<>();
    private List<List<ModelTransition>> exits = List.of();
    private Map<Integer, List<ModelTransition>> ways = Map.of();

    ReliableTransitions(ModelSnapshot chart) {
        findTwins(chart);
        Map<ModelTransition, Long> transitions = new LinkedHashMap<>();
        chart.transitions()
                .forEach((old, count) -> transitions.put(
                        new ModelTransition(twins.get(old.from()), old.action(), twins.get(old.to()), old.refused()),
                        count));
        // A push that moved nothing is useless in a test, as the step succeeds whatever happens.
        transitions
                .keySet()
                .removeIf(transition -> transition.refused() && transition.action() instanceof ExplorerAction.Push);
        whole = with(chart, twins.get(chart.start()), transitions);
        transitions.keySet().stream()
                .collect(Collectors.groupingBy(ModelTransition::move, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(outcomes -> outcomes.size() > 1)
                .forEach(unsure::addAll);
        survey();
    }

    /** Two states may differ only by a property that later changed by itself, or by an inspection that was cut short. */
    private void findTwins(ModelSnapshot chart) {
        StateModel model = new StateModel(chart);
        List<NavigableState> states = chart.states();
        Map<Valuation, List<Integer>> alike = IntStream.range(0, states.size())
                .boxed()
                .sorted(Comparator.comparing(state -> !states.get(state).complete()))
                .collect(Collectors.groupingBy(state -> states.get(state).altered()));
        IntStream.range(0, states.size()).forEach(twins::add);
        for (List<Integer> group : alike.values()) {
            List<Integer> firsts = new ArrayList<>();
            for (int state : group) {
                firsts.stream()
                        .filter(first -> model.fits(first, states.get(state)))
                        .findFirst()
                        .ifPresentOrElse(first -> twins.set(state, first), () -> firsts.add(state));
            }
        }
    }

    private static ModelSnapshot with(ModelSnapshot chart, int start, Map<ModelTransition, Long> transitions) {
        return new ModelSnapshot(
                chart.abstraction(),
                start,
                chart.things(),
                chart.states(),
                chart.offers(),
                transitions,
                chart.restless(),
                Map.of());
    }

    private void survey() {
        Map<ModelTransition, Long> sure = new LinkedHashMap<>(whole.transitions());
        sure.keySet().removeIf(transition -> unsure.contains(transition) || closed.contains(transition));
        ModelSnapshot open = with(whole, whole.start(), sure);
        exits = open.exits();
        ways = open.ways();
    }

    /** Stops using a transition that has failed on the game. */
    void close(ModelTransition transition) {
        closed.add(transition);
        survey();
    }

    boolean isUnsure(ModelTransition transition) {
        return unsure.contains(transition);
    }

    boolean isOpen(TourTarget target) {
        return ways.containsKey(target.state())
                && target.run().stream().noneMatch(step -> unsure.contains(step) || closed.contains(step));
    }

    List<ModelTransition> exits(int state) {
        return exits.get(state);
    }

    /** The reachable states, nearest first. */
    Set<Integer> states() {
        return ways.keySet();
    }

    /** A shortest path from the start. */
    List<ModelTransition> wayTo(int state) {
        return Objects.requireNonNull(ways.get(state));
    }

    NavigableState state(int number) {
        return whole.states().get(number);
    }

    /** All targets of the criterion, whether or not they can be reached. */
    Stream<TourTarget> targets(CoverageCriterion criterion) {
        List<List<ModelTransition>> all = whole.exits();
        if (criterion == CoverageCriterion.STATES) {
            return twins.stream().distinct().sorted().map(state -> new TourTarget(state, List.of()));
        }
        if (criterion == CoverageCriterion.EFFECTS) {
            Map<List<Object>, TourTarget> nearest = new LinkedHashMap<>();
            states().forEach(state -> exits(state)
                    .forEach(
                            exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, TourTarget.of(exit)))));
            whole.transitions()
                    .keySet()
                    .forEach(exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, TourTarget.of(exit))));
            return nearest.values().stream().distinct();
        }
        // A transition into a dead end is the first of no pair, and would otherwise go untested.
        return whole.transitions().keySet().stream()
                .flatMap(first -> criterion == CoverageCriterion.PAIRS
                                && !all.get(first.to()).isEmpty()
                        ? all.get(first.to()).stream().map(second -> TourTarget.of(first, second))
                        : Stream.of(TourTarget.of(first)));
    }

    /** The effects to cover: that the action is allowed or refused, and each value that it gives a property. */
    private Stream<List<Object>> effects(ModelTransition transition) {
        Valuation after = state(transition.to()).values();
        return Stream.concat(
                Stream.of(List.<Object>of(transition.action(), transition.refused())),
                after.conflicts(state(transition.from()).values())
                        .map(fact -> List.of(transition.action(), fact, Objects.requireNonNull(after.get(fact)))));
    }

    /** How many interactions were available in some state, and never tried there. */
    long untried() {
        Set<ModelTransition.Move> tried =
                whole.transitions().keySet().stream().map(ModelTransition::move).collect(Collectors.toSet());
        return IntStream.range(0, twins.size())
                .boxed()
                .flatMap(state -> whole.offers().get(state).stream()
                        .filter(ExplorerAction::interacts)
                        .map(action -> new ModelTransition.Move(twins.get(state), action)))
                .distinct()
                .filter(move -> !tried.contains(move))
                .count();
    }
}
