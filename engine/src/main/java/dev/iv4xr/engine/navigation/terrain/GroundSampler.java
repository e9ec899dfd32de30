package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/** Maps positions in the game onto its layout, which baking leaves a little above, below or beside the real floor. */
public interface GroundSampler {
    /** How far above or below the real floor a layout may lie. */
    static double mostOffset(Body body) {
        return 0.75 * body.height();
    }

    /** Whether a point is at a height that a body standing on this level of the layout would cover. */
    static boolean isOver(Vec3 point, double level, Body body) {
        return point.y() - level <= body.height() && level - point.y() < mostOffset(body);
    }

    /** The nearest ground within a horizontal distance that the point {@link #isOver}. */
    @Nullable
    Vec3 nearest(Vec3 point, double range);

    /** The height of the ground that a point stands on or hovers over; null if there is none within the distance. */
    @Nullable
    Double level(Vec3 point, double within);

    /** Whether an entity stands on another storey than a spot, with a floor between them. */
    boolean hasFloorBetween(Vec3 spot, Entity entity);

    /** Whether there may be ground at a target that the game has not reported. */
    default boolean mayHideGroundAt(NavigationTarget target) {
        return false;
    }
}
