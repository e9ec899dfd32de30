package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state model that grows. All explorers and tests that share it may add to it at once. */
public final class StateModel {
    public static final int MOST_STATES = 20_000;
    private static final int MOST_SNAPSHOTS = 5_000;

    private final Abstraction abstraction;
    private final NavigableMap<String, Thing> things = new TreeMap<>();
    private final List<State> states = new ArrayList<>();
    private final List<List<Deed>> offers = new ArrayList<>();
    private final Map<Transition.Move, Map<Transition, Long>> outcomes = new LinkedHashMap<>();
    private final NavigableSet<Fact> restless = new TreeSet<>();
    private final Map<Snapshot, Long> snapshots = new LinkedHashMap<>();
    private final Map<Valuation, List<Integer>> byAltered = new HashMap<>();

    /** Most states share their ground with others. */
    private final Map<Set<Grid.Cell>, Set<Grid.Cell>> grounds = new HashMap<>();

    /** The moves made since it was read. What an earlier run saw of any other may be of an earlier build. */
    private final Set<Transition.Move> confirmed = new HashSet<>();

    private int start;

    public StateModel(Chart chart) {
        abstraction = chart.abstraction();
        start = chart.start();
        things.putAll(chart.things());
        restless.addAll(chart.restless());
        snapshots.putAll(chart.snapshots());
        chart.states().forEach(this::append);
        IntStream.range(0, states.size())
                .forEach(state -> offers.set(state, chart.offers().get(state)));
        chart.transitions()
                .forEach((transition, count) -> outcomesOf(transition.move()).put(transition, count));
    }

    public synchronized Chart chart() {
        Map<Transition, Long> transitions = new LinkedHashMap<>();
        outcomes.values().forEach(transitions::putAll);
        return new Chart(
                abstraction,
                start,
                new TreeMap<>(things),
                List.copyOf(states),
                List.copyOf(offers),
                transitions,
                new TreeSet<>(restless),
                new LinkedHashMap<>(snapshots));
    }

    public Abstraction abstraction() {
        return abstraction;
    }

    /** -1 while there is none. */
    public synchronized int start() {
        return start;
    }

    public synchronized void startAt(int state) {
        start = state;
    }

    public synchronized boolean isFull() {
        return states.size() >= MOST_STATES;
    }

    public synchronized State state(int number) {
        return states.get(number);
    }

    public synchronized boolean fits(int number, State seen) {
        return states.get(number).fits(seen.without(restless), this::isUnusable);
    }

    private boolean isUnusable(String id) {
        Thing thing = things.get(id);
        return thing != null && !thing.usable();
    }

    /**
     * Adds what has been seen to the state that it fits, or as a new one, and returns its number.
     *
     * @param expected the state to prefer; -1 for none
     */
    public synchronized int identify(State seen, int expected) {
        State steady = seen.without(restless);
        int number = Stream.concat(
                        Stream.of(expected).filter(known -> known >= 0),
                        byAltered.getOrDefault(steady.altered(), List.of()).stream())
                .filter(known -> states.get(known).fits(steady, this::isUnusable))
                .findFirst()
                .orElse(-1);
        if (number < 0) {
            return append(steady);
        }
        states.set(number, shared(states.get(number).plus(steady)));
        return number;
    }

    private int append(State state) {
        byAltered.computeIfAbsent(state.altered(), unused -> new ArrayList<>()).add(states.size());
        states.add(shared(state));
        offers.add(List.of());
        return states.size() - 1;
    }

    private State shared(State state) {
        return state.complete()
                ? new State(
                        state.values(),
                        state.altered(),
                        state.reachable(),
                        grounds.computeIfAbsent(state.places(), same -> same),
                        true)
                : state;
    }

    /** Says whether that is news. */
    public synchronized boolean noteRestless(Fact fact) {
        if (!restless.add(fact)) {
            return false;
        }
        states.replaceAll(state -> state.without(Set.of(fact)));
        byAltered.clear();
        for (int i = 0; i < states.size(); i++) {
            byAltered
                    .computeIfAbsent(states.get(i).altered(), unused -> new ArrayList<>())
                    .add(i);
        }
        return true;
    }

    public synchronized void meet(String id, Thing thing) {
        things.merge(id, thing, Thing::then);
    }

    public synchronized @Nullable Thing thing(String id) {
        return things.get(id);
    }

    public synchronized List<Deed> offers(int state) {
        return offers.get(state);
    }

    public synchronized void offer(int state, Collection<Deed> deeds) {
        offers.set(state, List.copyOf(deeds));
    }

    private Map<Transition, Long> outcomesOf(Transition.Move move) {
        return outcomes.computeIfAbsent(move, unused -> new LinkedHashMap<>());
    }

    /** Where the move led last; null if it has never been made. */
    public synchronized @Nullable Transition latest(Transition.Move move) {
        return outcomes.getOrDefault(move, Map.of()).keySet().stream()
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    public synchronized void add(Transition transition) {
        if (confirmed.add(transition.move())) {
            outcomesOf(transition.move()).keySet().retainAll(Set.of(transition));
        }
        count(transition, 1);
    }

    /** Takes back one {@link #add}, after a second look. */
    public synchronized void retract(Transition transition) {
        outcomesOf(transition.move()).computeIfPresent(transition, (unused, count) -> count == 1 ? null : count - 1);
    }

    private void count(Transition transition, long more) {
        Map<Transition, Long> known = outcomesOf(transition.move());
        known.put(transition, more + Objects.requireNonNullElse(known.remove(transition), 0L));
    }

    public synchronized void add(Snapshot snapshot) {
        if (snapshots.size() < MOST_SNAPSHOTS || snapshots.containsKey(snapshot)) {
            snapshots.merge(snapshot, 1L, Long::sum);
        }
    }

    /** Takes in another model of the same game. Both may hold the same runs, so the larger count stands. */
    public synchronized void absorb(Chart other) {
        other.restless().forEach(this::noteRestless);
        other.things().forEach(things::putIfAbsent);
        List<Integer> numbers =
                other.states().stream().map(state -> identify(state, -1)).toList();
        for (int i = 0; i < numbers.size(); i++) {
            if (offers.get(numbers.get(i)).isEmpty()) {
                offers.set(numbers.get(i), other.offers().get(i));
            }
        }
        other.transitions().forEach((theirs, count) -> {
            Transition ours = new Transition(
                    numbers.get(theirs.from()), theirs.deed(), numbers.get(theirs.to()), theirs.refused());
            if (!confirmed.contains(ours.move()) || outcomesOf(ours.move()).containsKey(ours)) {
                outcomesOf(ours.move()).merge(ours, count, Math::max);
            }
        });
        other.snapshots().entrySet().stream()
                .limit(MOST_SNAPSHOTS - Math.min(MOST_SNAPSHOTS, snapshots.size()))
                .forEach(met -> snapshots.merge(
                        new Snapshot(
                                numbers.get(met.getKey().state()),
                                met.getKey().position(),
                                met.getKey().agent()),
                        met.getValue(),
                        Math::max));
        start = start < 0 && other.start() >= 0 ? numbers.get(other.start()) : start;
    }
}
