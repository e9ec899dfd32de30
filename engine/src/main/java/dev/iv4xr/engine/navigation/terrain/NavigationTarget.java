package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A point to get near to.
 *
 * @param within the distance that counts as being there
 * @param beside the entity at the point, or null. Touching it also counts; being separated from it by an obstacle does
 *     not.
 */
public record NavigationTarget(
        Vec3 point, double within, @Nullable Entity beside) {

    public static NavigationTarget point(Vec3 point, double within) {
        return new NavigationTarget(point, within, null);
    }

    /** A target that is near enough to the entity to use it. */
    public static NavigationTarget nextTo(Entity entity, Body body) {
        return new NavigationTarget(entity.position(), body.reach(), entity);
    }

    /** Those of the entity, or else only the point. */
    public Box bounds() {
        return beside == null ? new Box(point, point) : beside.bounds();
    }
}
