package dev.iv4xr.engine.world;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One thing in the game at one moment.
 *
 * @param position where it stands, at floor height
 * @param bounds the space that it takes up
 * @param properties the game's own values: booleans, numbers, strings, and lists and maps of those. Numbers are held
 *     as {@link WholeNumbers} has them.
 */
public record Entity(
        String id,
        String type,
        Vec3 position,
        Box bounds,
        Set<Role> roles,
        Map<String, Object> properties,
        List<Entity> children) {

    public Entity {
        roles = Set.copyOf(roles);
        properties = Map.copyOf(WholeNumbers.canonical(properties));
        children = List.copyOf(children);
    }

    public boolean is(Role role) {
        return roles.contains(role);
    }
}
