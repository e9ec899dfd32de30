package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Removes the uses from a solution that the predictor says were not needed. */
record SolutionShortener(
        ObstacleAreaGraph areaMap,
        ObstacleAreaGraph.Place origin,
        SolverKnowledge knowledge,
        SolveTarget target,
        EffectPredictor predictor) {
    /** Trying every pair takes time cubic in the solution's length. */
    private static final int MAX_TRIES = 3000;
    /** A cost higher than that of any real walk. */
    private static final double DETOUR = 1e6;

    List<String> of(List<String> uses) {
        Set<String> repeatable = knowledge.available().stream().map(Entity::id).collect(Collectors.toSet());
        // The solver never learns which key a lock needed, so with locks it keeps every use that may have been one.
        boolean locks = uses.stream().anyMatch(knowledge.obstacles()::contains);
        List<String> shortest = uses;
        int tries = 0;
        for (int before = Integer.MAX_VALUE; shortest.size() < before; ) {
            before = shortest.size();
            for (int i = shortest.size() - 1; i >= 0 && tries < MAX_TRIES; i = Math.min(i, shortest.size()) - 1) {
                if (!locks
                        || (repeatable.contains(shortest.get(i))
                                && !knowledge.obstacles().contains(shortest.get(i)))) {
                    tries++;
                    shortest = cuts(shortest, i).filter(this::works).findFirst().orElse(shortest);
                }
            }
        }
        return shortest;
    }

    /** The list without a use and the later one that undoes it, and the list without that use alone. */
    private static Stream<List<String>> cuts(List<String> uses, int index) {
        List<String> single = new ArrayList<>(uses);
        single.remove(index);
        List<String> pair = new ArrayList<>(single);
        return pair.subList(index, pair.size()).remove(uses.get(index)) ? Stream.of(pair, single) : Stream.of(single);
    }

    private boolean works(List<String> uses) {
        BitSet last = follow(uses, EffectPredictor.NEVER, (entity, toggles) -> {});
        return last != null
                && (target instanceof SolveTarget.Reach
                        || predictor.riskOf(target.entity(), knowledge.goal, false, last) == 0);
    }

    /** Records each entity whose state the solution relies on, with the uses that came before. */
    void noteReliance(List<String> uses) {
        BitSet last = follow(uses, DETOUR, knowledge::noteReliance);
        knowledge.noteReliance(target.entity(), last == null ? knowledge.toggles() : last);
    }

    /**
     * Simulates the uses, and returns the toggles on arrival, or null if there is no way.
     *
     * @param risk the cost of passing an obstacle that is not certain to be out of the way
     */
    private @Nullable BitSet follow(List<String> uses, double risk, BiConsumer<String, BitSet> passed) {
        BitSet toggles = ToggleSets.start();
        ObstacleAreaGraph.Place at = origin;
        for (int i = 0; i <= uses.size(); i++) {
            BitSet now = toggles;
            WalkCosts walks = new WalkCosts(areaMap, at, shape -> Math.min(predictor.riskOf(shape, now), risk));
            at = walks.nearest(areaMap.places(i < uses.size() ? uses.get(i) : target.entity()))
                    .orElse(null);
            if (at == null) {
                return null;
            }
            walks.through(at).forEach(shape -> passed.accept(shape.entity(), now));
            toggles = i < uses.size() ? ToggleSets.flipped(now, knowledge.number(uses.get(i))) : now;
        }
        return toggles;
    }
}
