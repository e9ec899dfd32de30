package dev.iv4xr.engine.tour;

import dev.iv4xr.engine.generation.Criterion;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.State;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Transition;
import dev.iv4xr.engine.model.Valuation;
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

/** The part of a model that a test can count on: the moves that have always led to the same state. */
final class Roads {
    /** With twins made one. Their numbers stay, and nothing leads to all but the first. */
    final Chart whole;

    private final List<Integer> twins = new ArrayList<>();
    private final Set<Transition> unsure = new LinkedHashSet<>();
    private final Set<Transition> closed = new HashSet<>();
    private List<List<Transition>> exits = List.of();
    private Map<Integer, List<Transition>> ways = Map.of();

    Roads(Chart chart) {
        findTwins(chart);
        Map<Transition, Long> transitions = new LinkedHashMap<>();
        chart.transitions()
                .forEach((old, count) -> transitions.put(
                        new Transition(twins.get(old.from()), old.deed(), twins.get(old.to()), old.refused()), count));
        // A push that has moved nothing is no step of a test, as the step succeeds whatever comes of it.
        transitions.keySet().removeIf(transition -> transition.refused() && transition.deed() instanceof Deed.Push);
        whole = with(chart, twins.get(chart.start()), transitions);
        transitions.keySet().stream()
                .collect(Collectors.groupingBy(Transition::move, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(outcomes -> outcomes.size() > 1)
                .forEach(unsure::addAll);
        survey();
    }

    /** Two states may differ only by a fact that later proved restless, or by a look round that was cut short. */
    private void findTwins(Chart chart) {
        StateModel model = new StateModel(chart);
        List<State> states = chart.states();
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

    private static Chart with(Chart chart, int start, Map<Transition, Long> transitions) {
        return new Chart(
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
        Map<Transition, Long> sure = new LinkedHashMap<>(whole.transitions());
        sure.keySet().removeIf(transition -> unsure.contains(transition) || closed.contains(transition));
        Chart open = with(whole, whole.start(), sure);
        exits = open.exits();
        ways = open.ways();
    }

    /** It has failed on the game. */
    void close(Transition transition) {
        closed.add(transition);
        survey();
    }

    boolean isUnsure(Transition transition) {
        return unsure.contains(transition);
    }

    boolean isOpen(Aim aim) {
        return ways.containsKey(aim.state())
                && aim.run().stream().noneMatch(step -> unsure.contains(step) || closed.contains(step));
    }

    List<Transition> exits(int state) {
        return exits.get(state);
    }

    /** The states that can be got to, the nearest first. */
    Set<Integer> states() {
        return ways.keySet();
    }

    /** A shortest one from the start. */
    List<Transition> wayTo(int state) {
        return Objects.requireNonNull(ways.get(state));
    }

    State state(int number) {
        return whole.states().get(number);
    }

    /** All that the criterion asks for, whether or not it can be had. */
    Stream<Aim> aims(Criterion criterion) {
        List<List<Transition>> all = whole.exits();
        if (criterion == Criterion.STATES) {
            return twins.stream().distinct().sorted().map(state -> new Aim(state, List.of()));
        }
        if (criterion == Criterion.EFFECTS) {
            Map<List<Object>, Aim> nearest = new LinkedHashMap<>();
            states().forEach(state -> exits(state)
                    .forEach(exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, Aim.of(exit)))));
            whole.transitions()
                    .keySet()
                    .forEach(exit -> effects(exit).forEach(effect -> nearest.putIfAbsent(effect, Aim.of(exit))));
            return nearest.values().stream().distinct();
        }
        // A transition into a dead end has no second, and would otherwise go untested.
        return whole.transitions().keySet().stream()
                .flatMap(first ->
                        criterion == Criterion.PAIRS && !all.get(first.to()).isEmpty()
                                ? all.get(first.to()).stream().map(second -> Aim.of(first, second))
                                : Stream.of(Aim.of(first)));
    }

    /** That the deed is allowed or refused, and each value that it gives a fact. */
    private Stream<List<Object>> effects(Transition transition) {
        Valuation after = state(transition.to()).values();
        return Stream.concat(
                Stream.of(List.<Object>of(transition.deed(), transition.refused())),
                after.conflicts(state(transition.from()).values())
                        .map(fact -> List.of(transition.deed(), fact, Objects.requireNonNull(after.get(fact)))));
    }

    /** How many interactions were on offer in some state, and never tried there. */
    long untried() {
        Set<Transition.Move> tried =
                whole.transitions().keySet().stream().map(Transition::move).collect(Collectors.toSet());
        return IntStream.range(0, twins.size())
                .boxed()
                .flatMap(state -> whole.offers().get(state).stream()
                        .filter(Deed::interacts)
                        .map(deed -> new Transition.Move(twins.get(state), deed)))
                .distinct()
                .filter(move -> !tried.contains(move))
                .count();
    }
}
