package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.world.Vec3;
import java.util.Map;

/**
 * The character as the plugin reports it.
 *
 * @param pose at its feet
 * @param pitch how far its head looks up, in radians
 * @param target the game's id of the block that its tool points at or, with empty hands, whose handle it looks at
 * @param canOperate whether it looks at a handle that operates its block, and not one that opens a menu
 */
public record CharacterState(
        SpacePose pose,
        Vec3 velocity,
        Vec3 gravity,
        double pitch,
        MovementState stance,
        boolean jetpack,
        boolean holdsItem,
        String target,
        boolean canOperate,
        Map<String, Object> properties) {
    public static final double HEIGHT = 1.8;
    public static final double EYE_HEIGHT = 1.63;
    /** In metres per second. */
    public static final double RUNNING_SPEED = 4.5;

    /** The order matches the game's numbers for these states. */
    public enum MovementState {
        STANDING,
        SITTING,
        CROUCHING,
        FLYING,
        FALLING,
        JUMPING,
        DEAD,
        CLIMBING,
        UNKNOWN
    }

    public Vec3 eye() {
        return pose.outerPoint(new Vec3(0, EYE_HEIGHT, 0));
    }

    public boolean isSeated() {
        return stance == MovementState.SITTING;
    }

    public boolean isAlive() {
        return stance != MovementState.DEAD;
    }
}
