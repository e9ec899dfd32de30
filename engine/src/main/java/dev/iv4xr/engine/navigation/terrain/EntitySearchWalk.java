package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries to bring a known entity back into view: first from beside it, then from everywhere within sight of it. */
public final class EntitySearchWalk implements Walk {
    private final Walk close;
    private final Walk around;
    private @Nullable WalkStep closeEnded;

    public EntitySearchWalk(Walk close, Walk around) {
        this.close = close;
        this.around = around;
    }

    /** The places from which an entity may be visible. A mobile one may be anywhere by now. */
    public static Predicate<Vec3> viewpoints(Entity entity, Body body) {
        return spot ->
                entity.is(Role.MOBILE) || entity.bounds().distanceTo(spot.plus(0, body.eyeHeight(), 0)) <= body.sight();
    }

    @Override
    public WalkStep next() {
        if (closeEnded == null) {
            WalkStep step = close.next();
            if (step instanceof WalkStep.Move || step instanceof WalkStep.Stalled) {
                return step;
            }
            closeEnded = step;
        }
        WalkStep step = around.next();
        // What blocks the way to the entity is more informative than what blocks the way to the last viewpoint.
        return step instanceof WalkStep.NoRoute && closeEnded instanceof WalkStep.NoRoute ? closeEnded : step;
    }
}
