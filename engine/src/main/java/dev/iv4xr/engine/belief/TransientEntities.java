package dev.iv4xr.engine.belief;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Detects the entity types that a game spawns without end, such as bullets, and chooses which entities to forget. Such
 * a type is recognised when new entities keep appearing where an earlier one has gone, or while the agent stands still.
 */
final class TransientEntities {
    /** How many of such a type are remembered, besides those in view. */
    static final int REMEMBERED = 256;

    private static final int MIN_REPLACED = 64;
    private static final int MIN_STILL_CYCLES = 256;
    /** A type with more entities than this is treated as transient anyway, to bound the size of the belief. */
    private static final int MAX_OF_ANY_TYPE = 50_000;
    /** Two entities within a cube of this side count as being in one place. */
    private static final double PLACE = 0.5;

    private record Place(int scene, long x, long y, long z) {}

    private static final class Population {
        /** In the order in which they were first seen. */
        final Deque<String> ids = new ArrayDeque<>();

        final Map<Place, String> latestAt = new HashMap<>();
        int replaced;
        /** The number of cycles in which new entities appeared although the agent had not moved. */
        int stillCycles;

        boolean isTransient;
    }

    private final Map<String, Population> byType = new HashMap<>();
    private final Map<String, Population> transientTypes = new LinkedHashMap<>();
    private final Map<String, Population> byId = new HashMap<>();

    boolean isTransient(String id) {
        Population population = transientTypes.isEmpty() ? null : byId.get(id);
        return population != null && population.isTransient;
    }

    /** Processes this cycle's changes, and returns the ids to forget. */
    List<String> update(Belief belief) {
        boolean still = belief.position().equals(belief.positionBefore());
        Set<String> counted = new HashSet<>();
        for (Entity entity : belief.altered()) {
            if (!byId.containsKey(entity.id())) {
                add(entity, belief, still && counted.add(entity.type()));
            }
        }
        if (transientTypes.isEmpty()) {
            return List.of();
        }
        List<String> forgotten = new ArrayList<>();
        for (Population population : transientTypes.values()) {
            for (int excess = population.ids.size() - REMEMBERED; excess > 0; excess--) {
                String oldest = population.ids.remove();
                if (belief.sees(oldest)) {
                    population.ids.add(oldest);
                } else {
                    byId.remove(oldest);
                    forgotten.add(oldest);
                }
            }
        }
        return forgotten;
    }

    private void add(Entity entity, Belief belief, boolean whileStill) {
        Population population = byType.computeIfAbsent(entity.type(), unused -> new Population());
        byId.put(entity.id(), population);
        population.ids.add(entity.id());
        if (population.isTransient) {
            return;
        }
        Vec3 at = entity.position().times(1 / PLACE);
        String earlier = population.latestAt.put(
                new Place(belief.scene(), Math.round(at.x()), Math.round(at.y()), Math.round(at.z())), entity.id());
        population.replaced += earlier == null || belief.sees(earlier) ? 0 : 1;
        population.stillCycles += whileStill ? 1 : 0;
        if (population.replaced >= MIN_REPLACED
                || population.stillCycles >= MIN_STILL_CYCLES
                || (population.ids.size() > MAX_OF_ANY_TYPE && !entity.is(Role.SOLID))) {
            population.isTransient = true;
            population.latestAt.clear();
            transientTypes.put(entity.type(), population);
        }
    }
}
