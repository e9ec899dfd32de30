package dev.iv4xr.engine.model;

import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;

/**
 * What an inferred model remembers about an entity.
 *
 * @param position where it was last seen
 * @param solid whether it has ever been solid
 */
public record ModelEntity(String type, Vec3 position, boolean usable, boolean solid, boolean mobile) {
    public static ModelEntity of(Entity entity) {
        return new ModelEntity(
                entity.type(),
                entity.position().rounded(),
                entity.is(Role.USABLE),
                entity.is(Role.SOLID),
                entity.is(Role.MOBILE));
    }

    /** Whether it is assumed to change only by being used. A usable door is no switch, as other things may move it. */
    public boolean isSwitch() {
        return usable && !solid;
    }

    /** Whether it stays in place and may be changed by an action elsewhere, as a door or a lamp may. */
    public boolean isFixture() {
        return !mobile && !isSwitch();
    }

    ModelEntity then(ModelEntity later) {
        return new ModelEntity(
                later.type, later.position, usable || later.usable, solid || later.solid, mobile || later.mobile);
    }
}
