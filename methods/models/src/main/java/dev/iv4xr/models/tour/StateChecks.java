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

    /** The fixtures that were seen in a state and have values to check. */
    List<String> fixtures(int state) {
        return reliable.state(state).values().entities().entrySet().stream()
                .filter(seen -> !seen.getValue().isEmpty() && !seen.getValue().containsKey(EntityProperty.EXISTS))
                .map(Map.Entry::getKey)
                .filter(id -> {
                    ModelEntity entity = reliable.merged.entities().get(id);
                    return entity == null ? gameVaries : entity.isFixture();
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
     * @param failed the checks that failed on the game
     */
    List<TourTarget> targets(Set<TourTarget> made, Set<TourStep> failed) {
        List<TourTarget> targets = new ArrayList<>();
        sightings(made, failed)
                .forEach(checkValues -> targets.add(new TourTarget(checkValues.state(), List.of(checkValues))));
        unreachableChecks(failed)
                .forEach(checkUnreachable ->
                        targets.add(new TourTarget(checkUnreachable.state(), List.of(checkUnreachable))));
        return targets;
    }

    /**
     * An unintended effect on a fixture shows wherever its action has been done an odd number of times. Each sighting
     * of the fixture is thus an equation in those effects and its initial value, and a linearly independent set of
     * sightings shows all that the rest would.
     */
    private List<TourStep.CheckValues> sightings(Set<TourTarget> made, Set<TourStep> failed) {
        Map<ExplorerAction, Integer> unknowns = new HashMap<>();
        Map<Integer, BitSet> oddActions = new HashMap<>();
        Function<Integer, BitSet> count = state -> {
            BitSet odd = BitSet.valueOf(new long[] {1});
            reliable.pathTo(state)
                    .forEach(step -> odd.flip(unknowns.computeIfAbsent(step.action(), unused -> unknowns.size() + 1)));
            return odd;
        };
        List<TourStep.CheckValues> all = reliable.states().stream()
                .flatMap(state -> fixtures(state).stream().map(id -> new TourStep.CheckValues(state, id)))
                .filter(checkValues -> !failed.contains(checkValues))
                .sorted(Comparator.comparing(
                        checkValues -> made.contains(new TourTarget(checkValues.state(), List.of(checkValues)))
                                ? 0
                                : isNear(checkValues.state(), checkValues.entity()) ? 1 : 2))
                .toList();
        Map<String, XorEquations> shown = new HashMap<>();
        List<TourStep.CheckValues> needed = new ArrayList<>();
        for (TourStep.CheckValues checkValues : all) {
            XorEquations equations = shown.computeIfAbsent(checkValues.entity(), unused -> new XorEquations());
            BitSet terms = oddActions.computeIfAbsent(checkValues.state(), count);
            if (equations.isOdd(terms).isEmpty()) {
                equations.add(terms, false);
                needed.add(checkValues);
            }
        }
        return needed;
    }

    /**
     * Entities that are always reachable together lie in one area, so one stands for all. It is checked to be
     * unreachable in the states where most else is reachable, since the fewest paths are closed there.
     */
    private List<TourStep.CheckUnreachable> unreachableChecks(Set<TourStep> failed) {
        List<Integer> complete = reliable.states().stream()
                .filter(state -> reliable.state(state).complete())
                .toList();
        // A state may lack an entity that had not been seen yet, though another state on the same ground has it.
        Map<Set<Grid.Cell>, Set<String>> onGround = new HashMap<>();
        complete.stream()
                .map(reliable::state)
                .forEach(state -> onGround.computeIfAbsent(state.squares(), unused -> new HashSet<>())
                        .addAll(state.reachable()));
        Map<Set<String>, Integer> ranges = new LinkedHashMap<>();
        complete.stream()
                .forEach(state -> ranges.putIfAbsent(
                        Objects.requireNonNull(
                                onGround.get(reliable.state(state).squares())),
                        state));
        Map<List<Set<String>>, String> places = new LinkedHashMap<>();
        reliable.merged.entities().entrySet().stream()
                .filter(entity ->
                        !entity.getValue().mobile() && !entity.getValue().solid())
                .sorted(Comparator.comparing(entity -> !entity.getValue().usable()))
                .forEach(entity -> {
                    List<Set<String>> lacking = ranges.keySet().stream()
                            .filter(range -> !range.contains(entity.getKey()))
                            .filter(range -> !reliable.state(Objects.requireNonNull(ranges.get(range)))
                                    .isGone(entity.getKey()))
                            .toList();
                    if (entity.getValue().usable() || lacking.size() < ranges.size()) {
                        places.putIfAbsent(lacking, entity.getKey());
                    }
                });
        List<TourStep.CheckUnreachable> unreachableChecks = new ArrayList<>();
        places.forEach((lacking, id) -> lacking.stream()
                .filter(range ->
                        lacking.stream().noneMatch(wider -> wider.size() > range.size() && wider.containsAll(range)))
                .forEach(range -> unreachableChecks.add(
                        new TourStep.CheckUnreachable(Objects.requireNonNull(ranges.get(range)), id))));
        unreachableChecks.removeAll(failed);
        return unreachableChecks;
    }
}
