package dev.iv4xr.engine.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A state model as it stands at one moment.
 *
 * @param start the number of the state that a fresh world is in; -1 while there is none
 * @param offers for each state, what can be tried in it
 * @param transitions each with how often it was taken. Of two for one move, the later was seen last.
 * @param restless the facts that have changed by themselves, and so are left out
 * @param snapshots each with how often it was met
 */
public record ModelSnapshot(
        StateAbstraction abstraction,
        int start,
        NavigableMap<String, ModelEntity> things,
        List<NavigableState> states,
        List<List<ExplorerAction>> offers,
        Map<ModelTransition, Long> transitions,
        NavigableSet<EntityProperty> restless,
        Map<ConcreteState, Long> snapshots) {

    public static ModelSnapshot empty(StateAbstraction abstraction) {
        return new ModelSnapshot(
                abstraction, -1, new TreeMap<>(), List.of(), List.of(), Map.of(), new TreeSet<>(), Map.of());
    }

    /** The transitions that leave each state. */
    public List<List<ModelTransition>> exits() {
        List<List<ModelTransition>> exits = new ArrayList<>();
        states.forEach(state -> exits.add(new ArrayList<>()));
        transitions.keySet().forEach(transition -> exits.get(transition.from()).add(transition));
        return exits;
    }

    /**
     * The states that the start leads to, the nearest first, each with a shortest way there. Others are left from
     * earlier builds of the game.
     */
    public Map<Integer, List<ModelTransition>> ways() {
        Map<Integer, List<ModelTransition>> ways = new LinkedHashMap<>();
        List<List<ModelTransition>> exits = exits();
        Deque<Integer> open = new ArrayDeque<>();
        if (start >= 0) {
            ways.put(start, List.of());
            open.add(start);
        }
        for (Integer at = open.poll(); at != null; at = open.poll()) {
            List<ModelTransition> way = Objects.requireNonNull(ways.get(at));
            for (ModelTransition exit : exits.get(at)) {
                if (!ways.containsKey(exit.to())) {
                    ways.put(
                            exit.to(),
                            Stream.concat(way.stream(), Stream.of(exit)).toList());
                    open.add(exit.to());
                }
            }
        }
        return ways;
    }

    /** For each state, the number of its abstract state: those with the same values share one, wherever they are. */
    public List<Integer> abstractStates() {
        List<Valuation> known = new ArrayList<>();
        Map<Valuation, List<Integer>> byAltered = new HashMap<>();
        List<Integer> numbers = new ArrayList<>();
        for (NavigableState state : states) {
            List<Integer> candidates = byAltered.computeIfAbsent(state.altered(), unused -> new ArrayList<>());
            int number = candidates.stream()
                    .filter(other -> known.get(other).agrees(state.values()))
                    .findFirst()
                    .orElse(known.size());
            if (number == known.size()) {
                known.add(Valuation.NONE);
                candidates.add(number);
            }
            known.set(number, known.get(number).plus(state.values()));
            numbers.add(number);
        }
        return numbers;
    }
}
