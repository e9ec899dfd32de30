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

/** Works out from a model which actions change which properties. A change may be seen directly, across one transition. For a switch and a two-valued property it may also be deduced from all observations together, provided that none contradicts the assumption that each action always or never flips the property. */
public final class CausalLinks {
    private final ModelSnapshot chart;
    private final Map<ExplorerAction, List<ModelTransition>> byDeed = new LinkedHashMap<>();

    /** Each action's unknown in the equations. Unknown 0 is the property's value at the start. */
    private final Map<ExplorerAction, Integer> unknowns = new HashMap<>();

    /** For each transition, the actions that have been done an odd number of times once it is taken. */
    private final Map<ModelTransition, BitSet> toggles = new LinkedHashMap<>();

    private final Map<EntityProperty, Optional<XorEquations>> solved = new HashMap<>();
    private final Set<Integer> states;

    public CausalLinks(ModelSnapshot chart) {
        this.chart = chart;
        Map<Integer, List<ModelTransition>> ways = chart.ways();
        states = ways.keySet();
        for (ModelTransition transition : chart.transitions().keySet()) {
            List<ModelTransition> way = ways.get(transition.from());
            if (way != null && !transition.refused()) {
                byDeed.computeIfAbsent(transition.action(), unused -> new ArrayList<>())
                        .add(transition);
                BitSet done = atStart();
                Stream.concat(way.stream(), Stream.of(transition)).forEach(step -> done.flip(unknown(step.action())));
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

    private @Nullable Object value(int state, EntityProperty fact) {
        return chart.states().get(state).values().get(fact);
    }

    /** Whether the action was seen, or can be deduced, to change the property; empty if that is undecided. */
    public Optional<Boolean> changes(ExplorerAction action, EntityProperty fact) {
        Optional<Boolean> seen = byDeed.getOrDefault(action, List.of()).stream()
                .filter(transition -> value(transition.from(), fact) != null && value(transition.to(), fact) != null)
                .map(transition -> !Objects.equals(value(transition.from(), fact), value(transition.to(), fact)))
                .reduce(Boolean::logicalOr);
        return seen.or(() -> isSwitch(action)
                ? solved.computeIfAbsent(fact, this::solve).flatMap(equations -> equations.isSet(unknown(action)))
                : Optional.empty());
    }

    /** Whether every use has flipped a boolean property of the used entity. */
    private boolean isSwitch(ExplorerAction action) {
        String id = action.entity();
        List<ModelTransition> uses = byDeed.getOrDefault(action, List.of());
        return id != null
                && !uses.isEmpty()
                && uses.stream().allMatch(use -> {
                    Map<String, Object> before =
                            chart.states().get(use.from()).altered().entities().get(id);
                    Map<String, Object> after =
                            chart.states().get(use.to()).altered().entities().get(id);
                    Map<String, Object> flipped = before == null ? after : after == null ? before : null;
                    return flipped != null
                            && !flipped.equals(Valuation.GONE)
                            && flipped.values().stream().allMatch(Boolean.class::isInstance);
                });
    }

    private List<Object> valuesOf(EntityProperty fact) {
        return states.stream()
                .flatMap(state -> Stream.ofNullable(value(state, fact)))
                .distinct()
                .toList();
    }

    private Optional<XorEquations> solve(EntityProperty fact) {
        List<Object> values = valuesOf(fact);
        XorEquations equations = new XorEquations();
        BiPredicate<BitSet, Integer> holds = (done, state) -> {
            Object value = value(state, fact);
            return value == null || equations.add(done, values.indexOf(value) == 1);
        };
        boolean regular = values.size() <= 2
                && holds.test(atStart(), chart.start())
                && toggles.entrySet().stream()
                        .allMatch(taken ->
                                holds.test(taken.getValue(), taken.getKey().to()));
        return regular ? Optional.of(equations) : Optional.empty();
    }

    /** An action and a property that it changes. */
    public record Effect(ExplorerAction action, EntityProperty fact) {
        CausalLink link(boolean certain) {
            return new CausalLink(
                    action instanceof ExplorerAction.Use use ? use.entity() : action.label(),
                    fact.entity(),
                    fact.property(),
                    certain);
        }
    }

    /** All effects that are certain, including those of an entity on itself. */
    public List<Effect> wires() {
        List<EntityProperty> varying = states.stream()
                .flatMap(state -> chart.states().get(state).values().facts())
                .distinct()
                .sorted()
                .filter(fact -> valuesOf(fact).size() > 1)
                .toList();
        return byDeed.keySet().stream()
                .sorted(Comparator.comparing(ExplorerAction::label))
                .flatMap(action -> varying.stream()
                        .filter(fact -> changes(action, fact).orElse(false))
                        .map(fact -> new Effect(action, fact)))
                .toList();
    }

    /** The possible effects of switches on solid entities. The switch had always been flipped when the entity was seen in some way, so its effect cannot be told from the initial value or from another switch's effect. */
    private Stream<Effect> undecided() {
        return states.stream()
                .flatMap(state -> chart.states().get(state).values().facts())
                .distinct()
                .sorted()
                .filter(this::isOfFixture)
                .filter(fact -> solved.computeIfAbsent(fact, this::solve).isPresent())
                .flatMap(fact -> {
                    BitSet flipped = new BitSet();
                    toggles.forEach((taken, done) -> flipped.or(value(taken.to(), fact) == null ? new BitSet() : done));
                    return byDeed.keySet().stream()
                            .filter(action -> flipped.get(unknown(action))
                                    && changes(action, fact).isEmpty()
                                    && isSwitch(action))
                            .map(action -> new Effect(action, fact));
                });
    }

    private boolean isOfFixture(EntityProperty fact) {
        return Optional.ofNullable(chart.things().get(fact.entity()))
                .filter(ModelEntity::solid)
                .isPresent();
    }

    /** The certain links, then the possible ones. An entity's effect on itself is a link only if the entity is solid. */
    public List<CausalLink> links() {
        return Stream.concat(
                        wires().stream()
                                .filter(wire -> wire.action.interacts()
                                        && !wire.fact.entity().equals(EntityProperty.GAME))
                                .filter(wire ->
                                        !wire.fact.entity().equals(wire.action.entity()) || isOfFixture(wire.fact))
                                .map(wire -> wire.link(true)),
                        undecided().map(wire -> wire.link(false)))
                .toList();
    }
}
