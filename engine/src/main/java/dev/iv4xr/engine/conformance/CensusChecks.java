package dev.iv4xr.engine.conformance;

import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import java.util.List;
import java.util.Optional;

/** Checks the census of a game with that capability. */
public record CensusChecks(Session session) {
    /**
     * Returns the problem, if there is one.
     *
     * @param all the census of all types, taken between the two views
     */
    public Optional<String> holdsView(Observation before, List<Entity> all, Observation after) {
        // In real time, an entity may go between two requests.
        return before.entities().stream()
                .map(Entity::id)
                .filter(id -> holds(after.entities(), id) && !holds(all, id))
                .findFirst()
                .map(id -> "the census lacks '" + id + "', which is in view; list all that the scene has")
                .or(() -> all.stream()
                        .map(Entity::type)
                        .distinct()
                        .filter(type -> session.census(type).stream()
                                .anyMatch(entity -> !entity.type().equals(type)))
                        .findFirst()
                        .map(type -> "the census of the type '" + type + "' lists other types too"));
    }

    private static boolean holds(List<Entity> entities, String id) {
        return entities.stream().anyMatch(entity -> entity.id().equals(id) || holds(entity.children(), id));
    }
}
