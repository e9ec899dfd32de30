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

/** A state machine that is inferred from play. It is thread-safe, so explorers and tests can extend it concurrently. */
public final class StateModel {
    public static final int MAX_STATES = 20_000;
    private static final int MAX_CONCRETE_STATES = 5_000;

    private final StateAbstraction abstraction;
    private final NavigableMap<String, ModelEntity> entities = new TreeMap<>();
    private final List<NavigableState> states = new ArrayList<>();
    private final List<List<ExplorerAction>> offers = new ArrayList<>();
    private final Map<ModelTransition.Move, Map<ModelTransition, Long>> outcomes = new LinkedHashMap<>();
    private final NavigableSet<EntityProperty> selfChanging = new TreeSet<>();
    private final Map<ConcreteState, Long> concreteStates = new LinkedHashMap<>();
    private final Map<Valuation, List<Integer>> byAltered = new HashMap<>();

    /** Most states have the same ground as others, so equal sets are shared to save memory. */
    private final Map<Set<Grid.Cell>, Set<Grid.Cell>> sharedSquares = new HashMap<>();

    /** The moves made since the model was loaded. The stored outcomes of other moves may be from an earlier build. */
    private final Set<ModelTransition.Move> confirmed = new HashSet<>();

    private final Map<Integer, Long> revisions = new HashMap<>();
    private long revisionsOfAll;
    private int start;

    public StateModel(ModelSnapshot snapshot) {
        abstraction = snapshot.abstraction();
        start = snapshot.start();
        entities.putAll(snapshot.entities());
        selfChanging.addAll(snapshot.selfChanging());
        concreteStates.putAll(snapshot.concreteStates());
        snapshot.states().forEach(this::append);
        IntStream.range(0, states.size())
                .forEach(state -> offers.set(state, snapshot.offers().get(state)));
        snapshot.transitions()
                .forEach((transition, count) -> outcomesOf(transition.move()).put(transition, count));
    }

    public synchronized ModelSnapshot snapshot() {
        Map<ModelTransition, Long> transitions = new LinkedHashMap<>();
        outcomes.values().forEach(transitions::putAll);
        return new ModelSnapshot(
                abstraction,
                start,
                new TreeMap<>(entities),
                List.copyOf(states),
                List.copyOf(offers),
                transitions,
                new TreeSet<>(selfChanging),
                new LinkedHashMap<>(concreteStates));
    }

    public StateAbstraction abstraction() {
        return abstraction;
    }

    /** The number of the start state; -1 while there is none. */
    public synchronized int start() {
        return start;
    }

    public synchronized void startAt(int state) {
        start = state;
    }

    public synchronized boolean isFull() {
        return states.size() >= MAX_STATES;
    }

    public synchronized NavigableState state(int number) {
        return states.get(number);
    }

    public synchronized boolean fits(int number, NavigableState seen) {
        return states.get(number).fits(seen.without(selfChanging), this::isUnusable);
    }

    private boolean isUnusable(String id) {
        ModelEntity entity = entities.get(id);
        return entity != null && !entity.usable();
    }

    /**
     * Merges an observed state into the one that it fits, or adds it as a new one, and returns its number.
     *
     * @param expected the state to prefer; -1 for none
     */
    public synchronized int identify(NavigableState seen, int expected) {
        NavigableState stable = seen.without(selfChanging);
        int number = Stream.concat(
                        Stream.of(expected).filter(known -> known >= 0),
                        byAltered.getOrDefault(stable.altered(), List.of()).stream())
                .filter(known -> states.get(known).fits(stable, this::isUnusable))
                .findFirst()
                .orElse(-1);
        if (number < 0) {
            return append(stable);
        }
        states.set(number, shared(states.get(number).plus(stable)));
        revise(number);
        return number;
    }

    private int append(NavigableState state) {
        byAltered.computeIfAbsent(state.altered(), unused -> new ArrayList<>()).add(states.size());
        states.add(shared(state));
        offers.add(List.of());
        return states.size() - 1;
    }

    private NavigableState shared(NavigableState state) {
        return state.complete()
                ? new NavigableState(
                        state.values(),
                        state.altered(),
                        state.reachable(),
                        sharedSquares.computeIfAbsent(state.squares(), same -> same),
                        true)
                : state;
    }

    /** Leaves the property out of all states from now on. Returns false if it was already left out. */
    public synchronized boolean noteSelfChanging(EntityProperty property) {
        if (!selfChanging.add(property)) {
            return false;
        }
        states.replaceAll(state -> state.without(Set.of(property)));
        revisionsOfAll++;
        byAltered.clear();
        for (int i = 0; i < states.size(); i++) {
            byAltered
                    .computeIfAbsent(states.get(i).altered(), unused -> new ArrayList<>())
                    .add(i);
        }
        return true;
    }

    public synchronized void noteEntity(String id, ModelEntity entity) {
        entities.merge(id, entity, ModelEntity::then);
    }

    public synchronized @Nullable ModelEntity entity(String id) {
        return entities.get(id);
    }

    public synchronized List<ExplorerAction> offers(int state) {
        return offers.get(state);
    }

    public synchronized void offer(int state, Collection<ExplorerAction> actions) {
        offers.set(state, List.copyOf(actions));
        revise(state);
    }

    /** A number that changes whenever a state, its offers or the outcomes of its moves may have changed. */
    public synchronized long revision(int state) {
        return revisionsOfAll + revisions.getOrDefault(state, 0L);
    }

    private void revise(int state) {
        revisions.merge(state, 1L, Long::sum);
    }

    private Map<ModelTransition, Long> outcomesOf(ModelTransition.Move move) {
        return outcomes.computeIfAbsent(move, unused -> new LinkedHashMap<>());
    }

    /** The move's most recent outcome; null if it has never been made. */
    public synchronized @Nullable ModelTransition latest(ModelTransition.Move move) {
        return outcomes.getOrDefault(move, Map.of()).keySet().stream()
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    public synchronized void add(ModelTransition transition) {
        if (confirmed.add(transition.move())) {
            outcomesOf(transition.move()).keySet().retainAll(Set.of(transition));
        }
        count(transition, 1);
        revise(transition.from());
    }

    /** Undoes one {@link #add}, when a closer look shows that the action led elsewhere. */
    public synchronized void retract(ModelTransition transition) {
        outcomesOf(transition.move()).computeIfPresent(transition, (unused, count) -> count == 1 ? null : count - 1);
        revise(transition.from());
    }

    private void count(ModelTransition transition, long more) {
        Map<ModelTransition, Long> known = outcomesOf(transition.move());
        known.put(transition, more + Objects.requireNonNullElse(known.remove(transition), 0L));
    }

    public synchronized void add(ConcreteState snapshot) {
        if (concreteStates.size() < MAX_CONCRETE_STATES || concreteStates.containsKey(snapshot)) {
            concreteStates.merge(snapshot, 1L, Long::sum);
        }
    }

    /** Merges in another model of the same game. Both may include the same runs, so the larger count is kept. */
    public synchronized void merge(ModelSnapshot other) {
        other.selfChanging().forEach(this::noteSelfChanging);
        other.entities().forEach(entities::putIfAbsent);
        List<Integer> numbers =
                other.states().stream().map(state -> identify(state, -1)).toList();
        for (int i = 0; i < numbers.size(); i++) {
            if (offers.get(numbers.get(i)).isEmpty()) {
                offers.set(numbers.get(i), other.offers().get(i));
            }
        }
        other.transitions().forEach((theirs, count) -> {
            ModelTransition ours = new ModelTransition(
                    numbers.get(theirs.from()), theirs.action(), numbers.get(theirs.to()), theirs.refused());
            if (!confirmed.contains(ours.move()) || outcomesOf(ours.move()).containsKey(ours)) {
                outcomesOf(ours.move()).merge(ours, count, Math::max);
            }
        });
        other.concreteStates().entrySet().stream()
                .limit(MAX_CONCRETE_STATES - Math.min(MAX_CONCRETE_STATES, concreteStates.size()))
                .forEach(met -> concreteStates.merge(
                        new ConcreteState(
                                numbers.get(met.getKey().state()),
                                met.getKey().position(),
                                met.getKey().agent()),
                        met.getValue(),
                        Math::max));
        revisionsOfAll++;
        start = start < 0 && other.start() >= 0 ? numbers.get(other.start()) : start;
    }
}
