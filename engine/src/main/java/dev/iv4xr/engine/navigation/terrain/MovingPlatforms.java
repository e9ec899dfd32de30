package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.belief.EntityMemory;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.Optional;

/** Recognises lifts and ferries by their shape and movement, as no role marks them. */
public final class MovingPlatforms {
    private MovingPlatforms() {}

    /** Whether an entity is flat, and wide enough to stand on. */
    public static boolean isDeck(Entity entity, Body body) {
        Vec3 size = entity.bounds().size();
        double width = Math.min(size.x(), size.z());
        return width >= 2 * body.radius() && size.y() <= width / 2;
    }

    /** Whether an entity is not solid, and is large enough to walk into. */
    public static boolean isCabin(Entity entity, Body body) {
        Vec3 size = entity.bounds().size();
        return !entity.is(Role.SOLID) && Math.min(size.x(), size.z()) >= 3 * body.radius() && size.y() >= body.height();
    }

    public static boolean moves(Entity entity, Belief belief) {
        EntityMemory memory = belief.memory(entity.id());
        Entity before = memory == null ? null : memory.previous();
        return !belief.isCarried(entity.id())
                && (entity.is(Role.MOBILE)
                        || (before != null && !before.position().equals(entity.position())));
    }

    /** The position of the feet of a body that stands in the middle of a platform. */
    public static Vec3 standOn(Entity platform, Body body) {
        Box box = platform.bounds();
        return new Vec3(
                box.centre().x(),
                (isDeck(platform, body) ? box.max() : box.min()).y(),
                box.centre().z());
    }

    /** Whether the agent stands on or in something that has just moved. */
    public static boolean carriesAgent(Belief belief, Body body) {
        return carrying(belief, body).isPresent();
    }

    static Optional<String> carrying(Belief belief, Body body) {
        for (Entity entity : belief.changed()) {
            if (entity.bounds().distanceTo(belief.position()) <= body.height() / 10
                    && belief.cycle() > 0
                    && moves(entity, belief)
                    && (isDeck(entity, body) || isCabin(entity, body))) {
                return Optional.of(entity.id());
            }
        }
        return Optional.empty();
    }
}
