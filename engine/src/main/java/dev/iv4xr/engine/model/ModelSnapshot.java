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
 * An immutable copy of a {@link StateModel}.
 *
 * @param start the number of the state that a fresh world is in; -1 while there is none
 * @param offers the actions that can be tried in each state
 * @param transitions each with how often it was taken. If one move has two, the later entry was seen last.
 * @param selfChanging the properties that changed without an interaction, and so are left out
 * @param concreteStates each with how often it was met
 */
public record ModelSnapshot(
        StateAbstraction abstraction,
        int start,
        NavigableMap<String, ModelEntity> entities,
        List<NavigableState> states,
        List<List<ExplorerAction>> offers,
        Map<ModelTransition, Long> transitions,
        NavigableSet<EntityProperty> selfChanging,
        Map<ConcreteState, Long> concreteStates) {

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
     * The states reachable from the start, nearest first, each with a shortest path to it. Any other states are left
     * over from earlier builds of the game.
     */
    public Map<Integer, List<ModelTransition>> shortestPaths() {
        Map<Integer, List<ModelTransition>> paths = new LinkedHashMap<>();
        List<List<ModelTransition>> exits = exits();
        Deque<Integer> open = new ArrayDeque<>();
        if (start >= 0) {
            paths.put(start, List.of());
            open.add(start);
        }
        for (Integer at = open.poll(); at != null; at = open.poll()) {
            List<ModelTransition> path = Objects.requireNonNull(paths.get(at));
            for (ModelTransition exit : exits.get(at)) {
                if (!paths.containsKey(exit.to())) {
                    paths.put(
                            exit.to(),
                            Stream.concat(path.stream(), Stream.of(exit)).toList());
                    open.add(exit.to());
                }
            }
        }
        return paths;
    }

    /** The number of each state's abstract state, which states with the same values share wherever the agent is. */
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
