package dev.iv4xr.engine.model;

import dev.iv4xr.engine.event.CausalLink;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out from a model which actions change which properties. A change may be seen directly, across one transition.
 * For a switch and a two-valued property it may also be deduced from all observations together, provided that none
 * contradicts the assumption that each action always or never flips the property.
 */
public final class CausalLinks {
    private final ModelSnapshot snapshot;
    private final Map<ExplorerAction, List<ModelTransition>> byAction = new LinkedHashMap<>();

    /** Each action's unknown in the equations. Unknown 0 is the property's value at the start. */
    private final Map<ExplorerAction, Integer> unknowns = new HashMap<>();

    /** For each transition, the actions that have been done an odd number of times once it is taken. */
    private final Map<ModelTransition, BitSet> toggles = new LinkedHashMap<>();

    private final Map<EntityProperty, Optional<XorEquations>> solved = new HashMap<>();
    private final Set<Integer> states;

    public CausalLinks(ModelSnapshot snapshot) {
        this.snapshot = snapshot;
        Map<Integer, List<ModelTransition>> paths = snapshot.shortestPaths();
        states = paths.keySet();
        for (ModelTransition transition : snapshot.transitions().keySet()) {
            List<ModelTransition> path = paths.get(transition.from());
            if (path != null && !transition.refused()) {
                byAction.computeIfAbsent(transition.action(), unused -> new ArrayList<>())
                        .add(transition);
                BitSet done = atStart();
                Stream.concat(path.stream(), Stream.of(transition)).forEach(step -> done.flip(unknown(step.action())));
                toggles.put(transition, done);
            }
        }
    }

    private static BitSet atStart() {
        return BitSet.valueOf(new long[] {1});
    }

    private int unknown(ExplorerAction action) {
        return unknowns.computeIfAbsent(action, unused -> unknowns.size() + 1);
    }

    private @Nullable Object value(int state, EntityProperty property) {
        return snapshot.states().get(state).values().get(property);
    }

    /** Whether the action was seen, or can be deduced, to change the property; empty if that is undecided. */
    public Optional<Boolean> changes(ExplorerAction action, EntityProperty property) {
        Optional<Boolean> seen = byAction.getOrDefault(action, List.of()).stream()
                .filter(transition ->
                        value(transition.from(), property) != null && value(transition.to(), property) != null)
                .map(transition ->
                        !Objects.equals(value(transition.from(), property), value(transition.to(), property)))
                .reduce(Boolean::logicalOr);
        return seen.or(() -> isSwitch(action)
                ? solved.computeIfAbsent(property, this::solve).flatMap(equations -> equations.isSet(unknown(action)))
                : Optional.empty());
    }

    /** Whether every use has flipped a boolean property of the used entity. */
    private boolean isSwitch(ExplorerAction action) {
        String id = action.entity();
        List<ModelTransition> uses = byAction.getOrDefault(action, List.of());
        return id != null
                && !uses.isEmpty()
                && uses.stream().allMatch(use -> {
                    Map<String, Object> before = snapshot.states()
                            .get(use.from())
                            .altered()
                            .entities()
                            .get(id);
                    Map<String, Object> after =
                            snapshot.states().get(use.to()).altered().entities().get(id);
                    Map<String, Object> flipped = before == null ? after : after == null ? before : null;
                    return flipped != null
                            && !flipped.equals(Valuation.GONE)
                            && flipped.values().stream().allMatch(Boolean.class::isInstance);
                });
    }

    private List<Object> valuesOf(EntityProperty property) {
        return states.stream()
                .flatMap(state -> Stream.ofNullable(value(state, property)))
                .distinct()
                .toList();
    }

    private Optional<XorEquations> solve(EntityProperty property) {
        List<Object> values = valuesOf(property);
        XorEquations equations = new XorEquations();
        BiPredicate<BitSet, Integer> holds = (done, state) -> {
            Object value = value(state, property);
            return value == null || equations.add(done, values.indexOf(value) == 1);
        };
        boolean regular = values.size() <= 2
                && holds.test(atStart(), snapshot.start())
                && toggles.entrySet().stream()
                        .allMatch(taken ->
                                holds.test(taken.getValue(), taken.getKey().to()));
        return regular ? Optional.of(equations) : Optional.empty();
    }

    /** An action and a property that it changes. */
    public record Effect(ExplorerAction action, EntityProperty property) {
        CausalLink link(boolean certain) {
            return new CausalLink(
                    action instanceof ExplorerAction.Use use ? use.entity() : action.label(),
                    property.entity(),
                    property.property(),
                    certain);
        }
    }

    /** All effects that are certain, including those of an entity on itself. */
    public List<Effect> effects() {
        List<EntityProperty> varying = states.stream()
                .flatMap(state -> snapshot.states().get(state).values().properties())
                .distinct()
                .sorted()
                .filter(property -> valuesOf(property).size() > 1)
                .toList();
        return byAction.keySet().stream()
                .sorted(Comparator.comparing(ExplorerAction::label))
                .flatMap(action -> varying.stream()
                        .filter(property -> changes(action, property).orElse(false))
                        .map(property -> new Effect(action, property)))
                .toList();
    }

    /**
     * The possible effects of switches on solid entities. The switch had always been flipped when the entity was seen
     * in some way, so its effect cannot be told from the initial value or from another switch's effect.
     */
    private Stream<Effect> undecided() {
        return states.stream()
                .flatMap(state -> snapshot.states().get(state).values().properties())
                .distinct()
                .sorted()
                .filter(this::isOfSolidEntity)
                .filter(property ->
                        solved.computeIfAbsent(property, this::solve).isPresent())
                .flatMap(property -> {
                    BitSet flipped = new BitSet();
                    toggles.forEach(
                            (taken, done) -> flipped.or(value(taken.to(), property) == null ? new BitSet() : done));
                    return byAction.keySet().stream()
                            .filter(action -> flipped.get(unknown(action))
                                    && changes(action, property).isEmpty()
                                    && isSwitch(action))
                            .map(action -> new Effect(action, property));
                });
    }

    private boolean isOfSolidEntity(EntityProperty property) {
        return Optional.ofNullable(snapshot.entities().get(property.entity()))
                .filter(ModelEntity::solid)
                .isPresent();
    }

    /**
     * The certain links, then the possible ones. An entity's effect on itself is a link only if the entity is solid.
     */
    public List<CausalLink> links() {
        return Stream.concat(
                        effects().stream()
                                .filter(effect -> effect.action.interacts()
                                        && !effect.property.entity().equals(EntityProperty.GAME))
                                .filter(effect -> !effect.property.entity().equals(effect.action.entity())
                                        || isOfSolidEntity(effect.property))
                                .map(effect -> effect.link(true)),
                        undecided().map(effect -> effect.link(false)))
                .toList();
    }
}
