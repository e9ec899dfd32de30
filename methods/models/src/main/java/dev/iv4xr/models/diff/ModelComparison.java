package dev.iv4xr.models.diff;

import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.NavigableState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the differences between two inferred models of one game. What only one of them has tried is not a difference. */
public final class ModelComparison {
    /** One difference. Its {@code path} is the actions from the start to where it shows. */
    public sealed interface Change {
        /**
         * @param now whether the action changes the property in the newer model
         */
        record Rewired(CausalLinks.Effect wire, boolean now) implements Change {}

        record Value(List<ExplorerAction> way, EntityProperty fact, Object before, Object now) implements Change {}

        /** @param now whether it can be reached in the newer model */
        record Reach(List<ExplorerAction> way, String entity, boolean now) implements Change {}

        /**
         * @param now whether the last action is refused in the newer model
         */
        record Refusal(List<ExplorerAction> way, boolean now) implements Change {}

        /** The same entities can be reached, but over a different number of squares. */
        record Ground(List<ExplorerAction> way, int before, int now) implements Change {}
    }

    private record Pair(int older, int newer) {}

    private final ModelSnapshot older;
    private final ModelSnapshot newer;
    private final boolean sameSeed;
    private final List<Change> changes = new ArrayList<>();
    private final List<CausalLinks.Effect> undecided = new ArrayList<>();

    /** What has been reported, so that each difference is named once, where it first shows. */
    private final Set<Object> told = new HashSet<>();

    private final Set<ModelTransition> compared = new HashSet<>();

    /**
     * Both models must have a start state.
     *
     * @param sameSeed if false, the game may have generated different scenery in the same places
     */
    public ModelComparison(ModelSnapshot older, ModelSnapshot newer, boolean sameSeed) {
        this.sameSeed = sameSeed;
        this.older = older;
        this.newer = newer;
        CausalLinks before = new CausalLinks(older);
        CausalLinks now = new CausalLinks(newer);
        compare(before, now, false);
        compare(now, before, true);
        walk();
    }

    public List<Change> changes() {
        return List.copyOf(changes);
    }

    /** The effects in one model that the other neither confirms nor rules out. */
    public List<CausalLinks.Effect> undecided() {
        return List.copyOf(undecided);
    }

    /** How many transitions of the older model have a counterpart in the newer. */
    public int compared() {
        return compared.size();
    }

    private void compare(CausalLinks one, CausalLinks other, boolean isNewer) {
        for (CausalLinks.Effect wire : one.wires()) {
            Optional<Boolean> there = other.changes(wire.action(), wire.fact());
            if (there.isEmpty()) {
                undecided.add(wire);
            } else if (!there.get()) {
                changes.add(new Change.Rewired(wire, isNewer));
                told.add(wire.fact());
            }
        }
    }

    /** Takes the same actions in both models, for as long as they lead to matching states. */
    private void walk() {
        List<List<ModelTransition>> olderExits = older.exits();
        List<List<ModelTransition>> newerExits = newer.exits();
        Map<Pair, List<ExplorerAction>> ways = new HashMap<>(Map.of(new Pair(older.start(), newer.start()), List.of()));
        Deque<Pair> open = new ArrayDeque<>(ways.keySet());
        for (Pair at = open.poll(); at != null; at = open.poll()) {
            List<ExplorerAction> way = Objects.requireNonNull(ways.get(at));
            if (!isSame(older.states().get(at.older), newer.states().get(at.newer), way)) {
                continue;
            }
            Map<ExplorerAction, ModelTransition> theirs = certain(newerExits.get(at.newer));
            for (ModelTransition before : certain(olderExits.get(at.older)).values()) {
                ModelTransition now = theirs.get(before.action());
                List<ExplorerAction> longer =
                        Stream.concat(way.stream(), Stream.of(before.action())).toList();
                if (now != null
                        && isSame(before, now, longer)
                        && ways.putIfAbsent(new Pair(before.to(), now.to()), longer) == null) {
                    open.add(new Pair(before.to(), now.to()));
                }
            }
        }
    }

    /** The exits whose action has only ever led to one state. */
    private static Map<ExplorerAction, ModelTransition> certain(List<ModelTransition> exits) {
        Map<ExplorerAction, ModelTransition> certain = new LinkedHashMap<>();
        exits.stream()
                .filter(exit ->
                        exits.stream().noneMatch(other -> other.action().equals(exit.action()) && !other.equals(exit)))
                .forEach(exit -> certain.put(exit.action(), exit));
        return certain;
    }

    private boolean isSame(ModelTransition before, ModelTransition now, List<ExplorerAction> way) {
        compared.add(before);
        if (before.refused() != now.refused()) {
            tell(before.action(), new Change.Refusal(way, now.refused()));
        }
        return before.refused() == now.refused();
    }

    /** Returns false if a value differs, so that the consequences of that are not reported too. */
    private boolean isSame(NavigableState before, NavigableState now, List<ExplorerAction> way) {
        List<EntityProperty> facts = before.values().conflicts(now.values()).toList();
        facts.forEach(fact -> tell(
                fact,
                new Change.Value(
                        way,
                        fact,
                        Objects.requireNonNull(before.values().get(fact)),
                        Objects.requireNonNull(now.values().get(fact)))));
        if (!facts.isEmpty() || !before.complete() || !now.complete()) {
            return facts.isEmpty();
        }
        List<String> differing = Stream.concat(lacking(before, older, now, newer), lacking(now, newer, before, older))
                .toList();
        differing.forEach(
                id -> tell(id, new Change.Reach(way, id, now.reachable().contains(id))));
        if (differing.isEmpty() && !before.hasGroundOf(now)) {
            tell(
                    Change.Ground.class,
                    new Change.Ground(way, before.places().size(), now.places().size()));
        }
        // One entity more or less, such as a new ornament, must not end the comparison.
        return true;
    }

    /** The entities that are reachable in one state and not in the other, except scenery that only appears to differ. */
    private Stream<String> lacking(
            NavigableState state, ModelSnapshot chart, NavigableState other, ModelSnapshot otherChart) {
        return state.reachable().stream().filter(id -> {
            ModelEntity thing = chart.things().get(id);
            if (other.reachable().contains(id) || thing == null || !isScenery(id, state, chart)) {
                return !other.reachable().contains(id);
            }
            ModelEntity there = otherChart.things().get(id);
            if (there != null && there.position().equals(thing.position())) {
                // If the ground is identical, the entity was simply not seen.
                return state.places().isEmpty() || !state.places().equals(other.places());
            }
            return sameSeed
                    || other.reachable().stream()
                            .filter(twin -> !chart.things().containsKey(twin) && isScenery(twin, other, otherChart))
                            .noneMatch(twin -> Objects.requireNonNull(
                                            otherChart.things().get(twin))
                                    .position()
                                    .equals(thing.position()));
        });
    }

    /** Scenery cannot be used, and has no property that the model keeps. */
    private static boolean isScenery(String id, NavigableState state, ModelSnapshot chart) {
        ModelEntity thing = chart.things().get(id);
        return thing != null
                && !thing.usable()
                && state.values()
                        .entities()
                        .getOrDefault(id, Collections.emptyNavigableMap())
                        .isEmpty();
    }

    private void tell(Object subject, Change change) {
        if (told.add(subject)) {
            changes.add(change);
        }
    }
}
