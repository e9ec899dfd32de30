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

/**
 * Finds the differences between two inferred models of one game. What only one of them has tried is not a difference.
 */
public final class ModelComparison {
    /** One difference. Its {@code path} is the actions from the start to where it shows. */
    public sealed interface Change {
        /** @param now whether the action changes the property in the newer model */
        record Rewired(CausalLinks.Effect effect, boolean now) implements Change {}

        record Value(List<ExplorerAction> path, EntityProperty property, Object before, Object now) implements Change {}

        /** @param now whether it can be reached in the newer model */
        record Reach(List<ExplorerAction> path, String entity, boolean now) implements Change {}

        /** @param now whether the last action is refused in the newer model */
        record Refusal(List<ExplorerAction> path, boolean now) implements Change {}

        /** The same entities can be reached, but over a different number of squares. */
        record Ground(List<ExplorerAction> path, int before, int now) implements Change {}
    }

    private record Pair(int older, int newer) {}

    private final ModelSnapshot older;
    private final ModelSnapshot newer;
    private final boolean sameSeed;
    private final List<Change> changes = new ArrayList<>();
    private final List<CausalLinks.Effect> undecided = new ArrayList<>();

    /** What has been reported, so that each difference is named once, where it first shows. */
    private final Set<Object> reported = new HashSet<>();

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
        for (CausalLinks.Effect effect : one.effects()) {
            Optional<Boolean> there = other.changes(effect.action(), effect.property());
            if (there.isEmpty()) {
                undecided.add(effect);
            } else if (!there.get()) {
                changes.add(new Change.Rewired(effect, isNewer));
                reported.add(effect.property());
            }
        }
    }

    /** Takes the same actions in both models, for as long as they lead to matching states. */
    private void walk() {
        List<List<ModelTransition>> olderExits = older.exits();
        List<List<ModelTransition>> newerExits = newer.exits();
        Map<Pair, List<ExplorerAction>> paths =
                new HashMap<>(Map.of(new Pair(older.start(), newer.start()), List.of()));
        Deque<Pair> open = new ArrayDeque<>(paths.keySet());
        for (Pair at = open.poll(); at != null; at = open.poll()) {
            List<ExplorerAction> path = Objects.requireNonNull(paths.get(at));
            if (!isSame(older.states().get(at.older), newer.states().get(at.newer), path)) {
                continue;
            }
            Map<ExplorerAction, ModelTransition> theirs = certain(newerExits.get(at.newer));
            for (ModelTransition before : certain(olderExits.get(at.older)).values()) {
                ModelTransition now = theirs.get(before.action());
                List<ExplorerAction> longer =
                        Stream.concat(path.stream(), Stream.of(before.action())).toList();
                if (now != null
                        && isSame(before, now, longer)
                        && paths.putIfAbsent(new Pair(before.to(), now.to()), longer) == null) {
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

    private boolean isSame(ModelTransition before, ModelTransition now, List<ExplorerAction> path) {
        compared.add(before);
        if (before.refused() != now.refused()) {
            report(before.action(), new Change.Refusal(path, now.refused()));
        }
        return before.refused() == now.refused();
    }

    /** Returns false if a value differs, so that the consequences of that are not reported too. */
    private boolean isSame(NavigableState before, NavigableState now, List<ExplorerAction> path) {
        List<EntityProperty> properties =
                before.values().conflicts(now.values()).toList();
        properties.forEach(property -> report(
                property,
                new Change.Value(
                        path,
                        property,
                        Objects.requireNonNull(before.values().get(property)),
                        Objects.requireNonNull(now.values().get(property)))));
        if (!properties.isEmpty() || !before.complete() || !now.complete()) {
            return properties.isEmpty();
        }
        List<String> differing = Stream.concat(lacking(before, older, now, newer), lacking(now, newer, before, older))
                .toList();
        differing.forEach(
                id -> report(id, new Change.Reach(path, id, now.reachable().contains(id))));
        if (differing.isEmpty() && !before.hasGroundOf(now)) {
            report(
                    Change.Ground.class,
                    new Change.Ground(
                            path, before.squares().size(), now.squares().size()));
        }
        // One entity more or less, such as a new ornament, must not end the comparison.
        return true;
    }

    /**
     * The entities that are reachable in one state and not in the other, except scenery that only appears to differ.
     */
    private Stream<String> lacking(
            NavigableState state, ModelSnapshot snapshot, NavigableState other, ModelSnapshot otherChart) {
        return state.reachable().stream().filter(id -> {
            ModelEntity entity = snapshot.entities().get(id);
            if (other.reachable().contains(id) || entity == null || !isScenery(id, state, snapshot)) {
                return !other.reachable().contains(id);
            }
            ModelEntity there = otherChart.entities().get(id);
            if (there != null && there.position().equals(entity.position())) {
                // If the ground is identical, the entity was simply not seen.
                return state.squares().isEmpty() || !state.squares().equals(other.squares());
            }
            return sameSeed
                    || other.reachable().stream()
                            .filter(twin ->
                                    !snapshot.entities().containsKey(twin) && isScenery(twin, other, otherChart))
                            .noneMatch(twin -> Objects.requireNonNull(
                                            otherChart.entities().get(twin))
                                    .position()
                                    .equals(entity.position()));
        });
    }

    /** Scenery cannot be used, and has no property that the model keeps. */
    private static boolean isScenery(String id, NavigableState state, ModelSnapshot snapshot) {
        ModelEntity entity = snapshot.entities().get(id);
        return entity != null && !entity.usable() && !state.values().hasPropertiesOf(id);
    }

    private void report(Object subject, Change change) {
        if (reported.add(subject)) {
            changes.add(change);
        }
    }
}
