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
 * Finds the types of entity that a game spawns without end, such as bullets, and says which of them to forget. Their
 * mark is that new ones keep appearing where an earlier one no longer is, or while the agent stands still.
 */
final class TransientEntities {
    /** How many of such a type are remembered, besides those in view. */
    static final int REMEMBERED = 256;

    private static final int LEAST_REPLACED = 64;
    private static final int LEAST_STILL_CYCLES = 256;
    /** Past so many of one type, the size of the belief matters more than the lack of any such sign. */
    private static final int MOST_OF_ANY_TYPE = 50_000;
    /** Two entities within a cube of this side count as being in one place. */
    private static final double PLACE = 0.5;

    private record Place(int scene, long x, long y, long z) {}

    private static final class Population {
        /** In the order of first sight. */
        final Deque<String> ids = new ArrayDeque<>();

        final Map<Place, String> latestAt = new HashMap<>();
        int replaced;
        /** The cycles in which new ones appeared though the agent had not moved. */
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

    /**
     * Takes in what has changed in this cycle.
     *
     * @return the ids to forget
     */
    List<String> update(Belief belief) {
        boolean still = belief.position().equals(belief.before().self().position());
        Set<String> counted = new HashSet<>();
        for (Entity entity : belief.changed()) {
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
        if (population.replaced >= LEAST_REPLACED
                || population.stillCycles >= LEAST_STILL_CYCLES
                || (population.ids.size() > MOST_OF_ANY_TYPE && !entity.is(Role.SOLID))) {
            population.isTransient = true;
            population.latestAt.clear();
            transientTypes.put(entity.type(), population);
        }
    }
}
