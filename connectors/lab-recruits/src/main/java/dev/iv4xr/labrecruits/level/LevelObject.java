package dev.iv4xr.labrecruits.level;

import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject.RgbColour;
import org.jspecify.annotations.Nullable;

/** One object of a level file. Its position is the origin of its cell, and its yaw is 0, 90, 180 or 270. */
public record LevelObject(
        LevelObjectType type,
        Vec3 position,
        int yaw,
        @Nullable RgbColour colour,
        @Nullable String id) {

    public Vec3 centre() {
        return position.plus(LabConstants.rotateY(type.offset(), yaw));
    }

    public Box bounds() {
        return Box.around(centre(), LabConstants.rotateY(type.size(), yaw));
    }
}
