package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelEntity;
import dev.iv4xr.engine.model.XorEquations;
import dev.iv4xr.engine.world.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what can be checked in each state of an inferred model, and which checks a suite must include. */
final class StateChecks {
    private final ReliableTransitions reliable;

    /** Whether any property of the agent or the world is known to change. If none does, they are not checked. */
    private final boolean gameVaries;

    StateChecks(ReliableTransitions reliable) {
        this.reliable = reliable;
        gameVaries = reliable.states().stream()
                        .flatMap(state -> Stream.ofNullable(values(state, EntityProperty.GAME)))
                        .distinct()
                        .count()
                > 1;
    }

    /** Null if it was not seen. */
    @Nullable
    Map<String, Object> values(int state, String entity) {
        return reliable.state(state).values().entities().get(entity);
    }

    /** The entities seen in a state that an action elsewhere might change. As when exploring, switches are assumed not to. */
    List<String> fixtures(int state) {
        return reliable.state(state).values().entities().entrySet().stream()
                .filter(seen -> !seen.getValue().isEmpty() && !seen.getValue().containsKey(EntityProperty.EXISTS))
                .map(Map.Entry::getKey)
                .filter(id -> {
                    ModelEntity thing = reliable.whole.things().get(id);
                    return thing == null ? gameVaries : !thing.mobile() && (thing.solid() || !thing.usable());
                })
                .toList();
    }

    /** An entity that is not near was seen from afar, and may take a search to see again. */
    boolean isNear(int state, String entity) {
        return entity.equals(EntityProperty.GAME)
                || reliable.state(state).reachable().contains(entity);
    }

    /**
     * The checks that the suite must include.
     *
     * @param made the checks already included
     *
     * @param failed the checks that failed on the game
     */
    List<TourTarget> targets(Set<TourTarget> made, Set<TourStep> failed) {
        List<TourTarget> targets = new ArrayList<>();
        sightings(made, failed).forEach(see -> targets.add(new TourTarget(see.state(), List.of(see))));
        misses(failed).forEach(miss -> targets.add(new TourTarget(miss.state(), List.of(miss))));
        return targets;
    }

    /** An unintended effect on a fixture shows wherever its action has been done an odd number of times. Each sighting of the fixture is thus an equation in those effects and its initial value, and a linearly independent set of sightings shows all that the rest would. */
    private List<TourStep.See> sightings(Set<TourTarget> made, Set<TourStep> failed) {
        Map<ExplorerAction, Integer> unknowns = new HashMap<>();
        Map<Integer, BitSet> oddDeeds = new HashMap<>();
        Function<Integer, BitSet> count = state -> {
            BitSet odd = BitSet.valueOf(new long[] {1});
            reliable.wayTo(state)
                    .forEach(step -> odd.flip(unknowns.computeIfAbsent(step.action(), unused -> unknowns.size() + 1)));
            return odd;
        };
        List<TourStep.See> all = reliable.states().stream()
                .flatMap(state -> fixtures(state).stream().map(id -> new TourStep.See(state, id)))
                .filter(see -> !failed.contains(see))
                .sorted(Comparator.comparing(see -> made.contains(new TourTarget(see.state(), List.of(see)))
                        ? 0
                        : isNear(see.state(), see.entity()) ? 1 : 2))
                .toList();
        Map<String, XorEquations> shown = new HashMap<>();
        List<TourStep.See> needed = new ArrayList<>();
        for (TourStep.See see : all) {
            XorEquations equations = shown.computeIfAbsent(see.entity(), unused -> new XorEquations());
            BitSet terms = oddDeeds.computeIfAbsent(see.state(), count);
            if (equations.isOdd(terms).isEmpty()) {
                equations.add(terms, false);
                needed.add(see);
            }
        }
        return needed;
    }

    /** Entities that are always reachable together lie in one area, so one stands for all. It is checked to be unreachable in the states where most else is reachable, since the fewest paths are closed there. */
    private List<TourStep.Miss> misses(Set<TourStep> failed) {
        List<Integer> complete = reliable.states().stream()
                .filter(state -> reliable.state(state).complete())
                .toList();
        // A state may lack an entity that had not been seen yet, though another state on the same
        // ground has it.
        Map<Set<Grid.Cell>, Set<String>> onGround = new HashMap<>();
        complete.stream()
                .map(reliable::state)
                .forEach(state -> onGround.computeIfAbsent(state.places(), unused -> new HashSet<>())
                        .addAll(state.reachable()));
        Map<Set<String>, Integer> ranges = new LinkedHashMap<>();
        complete.stream()
                .forEach(state -> ranges.putIfAbsent(
                        Objects.requireNonNull(
                                onGround.get(reliable.state(state).places())),
                        state));
        Map<List<Set<String>>, String> places = new LinkedHashMap<>();
        reliable.whole.things().entrySet().stream()
                .filter(thing -> !thing.getValue().mobile() && !thing.getValue().solid())
                .sorted(Comparator.comparing(thing -> !thing.getValue().usable()))
                .forEach(thing -> {
                    List<Set<String>> lacking = ranges.keySet().stream()
                            .filter(range -> !range.contains(thing.getKey()))
                            .filter(range -> isThere(Objects.requireNonNull(ranges.get(range)), thing.getKey()))
                            .toList();
                    if (thing.getValue().usable() || lacking.size() < ranges.size()) {
                        places.putIfAbsent(lacking, thing.getKey());
                    }
                });
        List<TourStep.Miss> misses = new ArrayList<>();
        places.forEach((lacking, id) -> lacking.stream()
                .filter(range ->
                        lacking.stream().noneMatch(wider -> wider.size() > range.size() && wider.containsAll(range)))
                .forEach(range -> misses.add(new TourStep.Miss(Objects.requireNonNull(ranges.get(range)), id))));
        misses.removeAll(failed);
        return misses;
    }

    private boolean isThere(int state, String entity) {
        return !Objects.equals(reliable.state(state).get(new EntityProperty(entity, EntityProperty.EXISTS)), false);
    }
}
