package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * An object as the game reports it.
 *
 * @param instance the game's instance id
 * @param yaw in degrees
 * @param collider null for another agent
 */
public record LabObject(
        String name,
        String tag,
        int instance,
        Vec3 position,
        double yaw,
        @Nullable ColliderBox collider,
        ObjectState state) {

    /** @param size full side lengths, rotated with the object, so they may be negative */
    public record ColliderBox(Vec3 centre, Vec3 size) {}

    /** Each channel is 0 to 1 on a button. A screen shows the sum of its buttons, which may exceed 1. */
    public record RgbColour(double r, double g, double b) {
        public static final RgbColour BLACK = new RgbColour(0, 0, 0);

        public RgbColour plus(RgbColour other) {
            return new RgbColour(r + other.r, g + other.g, b + other.b);
        }
    }

    /** The state that is specific to one type of object. */
    public sealed interface ObjectState {
        ObjectState PLAIN = new PlainState();
        ObjectState FIRE = new FireState();
    }

    public record PlainState() implements ObjectState {}

    public record FireState() implements ObjectState {}

    /** @param sinceUse seconds since its last press */
    public record ButtonState(
            boolean on, double sinceUse, @Nullable RgbColour colour) implements ObjectState {}

    public record DoorState(boolean open) implements ObjectState {}

    public record ScreenState(RgbColour colour) implements ObjectState {}
}
