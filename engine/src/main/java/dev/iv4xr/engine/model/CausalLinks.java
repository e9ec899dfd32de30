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
 * Which deeds change which facts. A change may be seen across one transition. For a switch and a fact of two values, it
 * may also follow from all sightings together, as long as none contradicts that each deed always or never flips it.
 */
public final class CausalLinks {
    private final ModelSnapshot chart;
    private final Map<ExplorerAction, List<ModelTransition>> byDeed = new LinkedHashMap<>();

    /** Unknown 0 is the value at the start. */
    private final Map<ExplorerAction, Integer> unknowns = new HashMap<>();

    /** For each transition, the deeds done an odd number of times once it is taken. */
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

    /** Whether the deed has been seen, or can be told, to change the fact; empty if that is open. */
    public Optional<Boolean> changes(ExplorerAction action, EntityProperty fact) {
        Optional<Boolean> seen = byDeed.getOrDefault(action, List.of()).stream()
                .filter(transition -> value(transition.from(), fact) != null && value(transition.to(), fact) != null)
                .map(transition -> !Objects.equals(value(transition.from(), fact), value(transition.to(), fact)))
                .reduce(Boolean::logicalOr);
        return seen.or(() -> isSwitch(action)
                ? solved.computeIfAbsent(fact, this::solve).flatMap(equations -> equations.isSet(unknown(action)))
                : Optional.empty());
    }

    /** Whether each use has flipped a yes or no of the thing used. */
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

    /** That a deed changes a fact. */
    public record Effect(ExplorerAction action, EntityProperty fact) {
        CausalLink link(boolean certain) {
            return new CausalLink(
                    action instanceof ExplorerAction.Use use ? use.entity() : action.label(),
                    fact.entity(),
                    fact.property(),
                    certain);
        }
    }

    /** All that are certain, those from a thing to itself too. */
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

    /**
     * The switches that had always been flipped whenever a fixture was seen in some way, so that their effect cannot be told
     * from how it began, or from another's.
     */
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

    /** The certain ones, and then the possible. That a use changes the thing used is none, unless that is a fixture. */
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
