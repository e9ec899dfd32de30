package dev.iv4xr.engine.navigation.obstacle;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import org.jspecify.annotations.Nullable;

/** One shape that a static obstacle has been seen in, such as a door's when it is shut. */
public record ObstacleShape(String entity, Box bounds) {
    /** Returns null unless the entity is solid and not mobile. */
    public static @Nullable ObstacleShape of(Entity entity) {
        return entity.is(Role.SOLID) && !entity.is(Role.MOBILE)
                ? new ObstacleShape(entity.id(), entity.bounds())
                : null;
    }
}
