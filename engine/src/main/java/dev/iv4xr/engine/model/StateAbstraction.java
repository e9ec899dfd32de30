package dev.iv4xr.engine.model;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Selects the properties that distinguish one model state from another.
 *
 * @param names properties of entities, and others as in {@code agent.keys} and {@code world.won}. If there are none, it
 *     selects the booleans and strings of entities, and the booleans of the world.
 */
public record StateAbstraction(List<String> names) {
    public static final StateAbstraction DEFAULT = new StateAbstraction(List.of());

    public StateAbstraction {
        names = names.stream().distinct().sorted().toList();
    }

    public Map<String, Object> of(Entity entity) {
        Map<String, Object> kept = new HashMap<>();
        entity.properties().forEach((name, value) -> {
            if (names.isEmpty() ? value instanceof Boolean || value instanceof String : names.contains(name)) {
                kept.put(name, value);
            }
        });
        return kept;
    }

    /** The selected properties of the agent and the world. */
    public Map<String, Object> of(Observation observation) {
        Map<String, Object> kept = new HashMap<>();
        observation.world().forEach((name, value) -> {
            if (names.isEmpty() ? value instanceof Boolean : names.contains("world." + name)) {
                kept.put("world." + name, value);
            }
        });
        if (!names.isEmpty()) {
            observation.self().properties().forEach((name, value) -> {
                if (names.contains("agent." + name)) {
                    kept.put("agent." + name, value);
                }
            });
        }
        return kept;
    }

    /** The names that match no property in the belief. */
    public List<String> missingFrom(Belief belief) {
        Set<String> ofGame = of(belief.now()).keySet();
        return names.stream()
                .filter(name ->
                        !ofGame.contains(name) && !belief.propertyNames().contains(name))
                .toList();
    }
}
