package dev.iv4xr.engine.world;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One thing in the game at one moment.
 *
 * @param position where it stands, at floor height
 * @param bounds the space that it takes up
 * @param properties the game's own values: booleans, numbers, strings, and lists and maps of those. Numbers are held
 *     as {@link WholeNumbers} has them.
 * @param velocity in units a second; null if the game does not tell
 * @param facing a direction of length 1; null if the game does not tell
 */
public record Entity(
        String id,
        String type,
        Vec3 position,
        Box bounds,
        Set<Role> roles,
        Map<String, Object> properties,
        List<Entity> children,
        @Nullable Vec3 velocity,
        @Nullable Vec3 facing) {
    public Entity {
        roles = Set.copyOf(roles);
        properties = Map.copyOf(WholeNumbers.canonical(properties));
        children = List.copyOf(children);
    }

    /** For a game that reports no velocity or facing. */
    public Entity(
            String id,
            String type,
            Vec3 position,
            Box bounds,
            Set<Role> roles,
            Map<String, Object> properties,
            List<Entity> children) {
        this(id, type, position, bounds, roles, properties, children, null, null);
    }

    public boolean is(Role role) {
        return roles.contains(role);
    }
}
