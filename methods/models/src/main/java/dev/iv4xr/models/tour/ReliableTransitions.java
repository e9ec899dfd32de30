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
    final ModelSnapshot merged;

    private final List<Integer> representatives = new ArrayList<>();
    private final Set<ModelTransition> unsure = new LinkedHashSet<>();
    private final Set<ModelTransition> closed = new HashSet<>();
    private List<List<ModelTransition>> exits = List.of();
    private Map<Integer, List<ModelTransition>> ways = Map.of();

    ReliableTransitions(ModelSnapshot snapshot) {
        findDuplicates(snapshot);
        Map<ModelTransition, Long> transitions = new LinkedHashMap<>();
        snapshot.transitions()
                .forEach((old, count) -> transitions.put(
                        new ModelTransition(
                                representatives.get(old.from()),
                                old.action(),
                                representatives.get(old.to()),
                                old.refused()),
                        count));
        // A push that moved nothing is useless in a test, as the step succeeds whatever happens.
        transitions
                .keySet()
                .removeIf(transition -> transition.refused() && transition.action() instanceof ExplorerAction.Push);
        merged = with(snapshot, representatives.get(snapshot.start()), transitions);
        transitions.keySet().stream()
                .collect(Collectors.groupingBy(ModelTransition::move, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(outcomes -> outcomes.size() > 1)
                .forEach(unsure::addAll);
        computePaths();
    }

    /**
     * Two states may differ only by a property that later changed by itself, or by an inspection that was cut short.
     */
    private void findDuplicates(ModelSnapshot snapshot) {
        StateModel model = new StateModel(snapshot);
        List<NavigableState> states = snapshot.states();
        Map<Valuation, List<Integer>> alike = IntStream.range(0, states.size())
                .boxed()
                .sorted(Comparator.comparing(state -> !states.get(state).complete()))
                .collect(Collectors.groupingBy(state -> states.get(state).altered()));
        IntStream.range(0, states.size()).forEach(representatives::add);
        for (List<Integer> group : alike.values()) {
            List<Integer> firsts = new ArrayList<>();
            for (int state : group) {
                firsts.stream()
                        .filter(first -> model.fits(first, states.get(state)))
                        .findFirst()
                        .ifPresentOrElse(first -> representatives.set(state, first), () -> firsts.add(state));
            }
        }
    }

    private static ModelSnapshot with(ModelSnapshot snapshot, int start, Map<ModelTransition, Long> transitions) {
        return new ModelSnapshot(
                snapshot.abstraction(),
                start,
                snapshot.entities(),
                snapshot.states(),
                snapshot.offers(),
                transitions,
                snapshot.selfChanging(),
                Map.of());
    }

    private void computePaths() {
        Map<ModelTransition, Long> sure = new LinkedHashMap<>(merged.transitions());
        sure.keySet().removeIf(transition -> unsure.contains(transition) || closed.contains(transition));
        ModelSnapshot open = with(merged, merged.start(), sure);
        exits = open.exits();
        ways = open.shortestPaths();
    }

    /** Stops using a transition that has failed on the game. */
    void close(ModelTransition transition) {
        closed.add(transition);
        computePaths();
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
    List<ModelTransition> pathTo(int state) {
        return Objects.requireNonNull(ways.get(state));
    }

    NavigableState state(int number) {
        return merged.states().get(number);
    }

    /** All targets of the criterion, whether or not they can be reached. */
    Stream<TourTarget> targets(CoverageCriterion criterion) {
        List<List<ModelTransition>> all = merged.exits();
        if (criterion == CoverageCriterion.STATES) {
            return representatives.stream().distinct().sorted().map(state -> new TourTarget(state, List.of()));
        }
        if (criterion == CoverageCriterion.EFFECTS) {
            Map<List<Object>, TourTarget> nearest = new LinkedHashMap<>();
            states().forEach(state -> exits(state)
                    .forEach(
                            exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, TourTarget.of(exit)))));
            merged.transitions()
                    .keySet()
                    .forEach(exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, TourTarget.of(exit))));
            return nearest.values().stream().distinct();
        }
        // A transition into a dead end is the first of no pair, and would otherwise go untested.
        return merged.transitions().keySet().stream()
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
                        .map(property ->
                                List.of(transition.action(), property, Objects.requireNonNull(after.get(property)))));
    }

    /** How many interactions were available in some state, and never tried there. */
    long untried() {
        Set<ModelTransition.Move> tried = merged.transitions().keySet().stream()
                .map(ModelTransition::move)
                .collect(Collectors.toSet());
        return IntStream.range(0, representatives.size())
                .boxed()
                .flatMap(state -> merged.offers().get(state).stream()
                        .filter(ExplorerAction::interacts)
                        .map(action -> new ModelTransition.Move(representatives.get(state), action)))
                .distinct()
                .filter(move -> !tried.contains(move))
                .count();
    }
}
