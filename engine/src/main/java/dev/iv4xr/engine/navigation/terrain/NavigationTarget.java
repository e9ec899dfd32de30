package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A point to get near to.
 *
 * @param within how near counts as there
 * @param beside if not null, the entity there: standing against it counts too, and standing behind a fixture does not
 */
public record NavigationTarget(
        Vec3 point, double within, @Nullable Entity beside) {

    public static NavigationTarget point(Vec3 point, double within) {
        return new NavigationTarget(point, within, null);
    }

    /** Near enough to use the entity. */
    public static NavigationTarget nextTo(Entity entity, Body body) {
        return new NavigationTarget(entity.position(), body.reach(), entity);
    }
}
