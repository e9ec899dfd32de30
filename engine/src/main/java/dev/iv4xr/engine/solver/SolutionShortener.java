package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.AreaMap;
import dev.iv4xr.engine.world.Entity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leaves out of a solution the uses that, by some odds, it did not need. */
record SolutionShortener(
        AreaMap areaMap,
        AreaMap.Place origin,
        SolverKnowledge knowledge,
        SolveTarget target,
        EffectPredictor predictor) {
    /** Trying each pair takes the cube of the length. */
    private static final int MOST_TRIES = 3000;
    /** Longer than any walk. */
    private static final double DETOUR = 1e6;

    List<String> of(List<String> uses) {
        Set<String> repeatable = knowledge.available().stream().map(Entity::id).collect(Collectors.toSet());
        // What a lock needed, such as a key that was picked up, is never learned.
        boolean locks = uses.stream().anyMatch(knowledge.fixtures()::contains);
        List<String> shortest = uses;
        int tries = 0;
        for (int before = Integer.MAX_VALUE; shortest.size() < before; ) {
            before = shortest.size();
            for (int i = shortest.size() - 1; i >= 0 && tries < MOST_TRIES; i = Math.min(i, shortest.size()) - 1) {
                if (!locks
                        || (repeatable.contains(shortest.get(i))
                                && !knowledge.fixtures().contains(shortest.get(i)))) {
                    tries++;
                    shortest = cuts(shortest, i).filter(this::works).findFirst().orElse(shortest);
                }
            }
        }
        return shortest;
    }

    /** Without one use and the next that undoes it, or without that one alone. */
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

    /** Tells of each entity that must be as the uses so far leave it. */
    void noteReliance(List<String> uses) {
        BitSet last = follow(uses, DETOUR, knowledge::noteReliance);
        knowledge.noteReliance(target.entity(), last == null ? knowledge.toggles() : last);
    }

    /**
     * The toggles on arrival, or null if there is no way.
     *
     * @param risk the cost of passing what is not certain to be out of the way
     */
    private @Nullable BitSet follow(List<String> uses, double risk, BiConsumer<String, BitSet> passed) {
        BitSet toggles = ToggleSets.start();
        AreaMap.Place at = origin;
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
