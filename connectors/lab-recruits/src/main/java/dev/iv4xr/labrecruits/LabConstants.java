package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;

/** The game's sizes, timing and door geometry, shared by the connector and the simulator. */
public final class LabConstants {
    /** The game has no setting for its address. */
    public static final Address ADDRESS = new Address("127.0.0.1", 8053);

    public static final double RADIUS = 0.32;
    public static final double HEIGHT = 1.7;
    public static final double EYE_HEIGHT = 1.459;
    /** The distance that the game's navigation mesh keeps from walls and drops. */
    public static final double MESH_INSET = 0.3;
    /** An agent stops walking once it is this near to its target. */
    public static final double STOP_DISTANCE = Math.sqrt(0.1);

    public static final Duration PHYSICS_STEP = Duration.ofMillis(20);
    public static final double STEP_SECONDS = 0.02;
    public static final Vec3 LEAF_SIZE = new Vec3(0.3, 2, 1.5);

    private static final Vec3 HINGE = new Vec3(-0.4, 0, 0.5);
    private static final Vec3 HINGE_TO_LEAF = new Vec3(-0.05, 1, -0.5);

    private LabConstants() {}

    /** Rotates an offset about the y axis. A yaw of 90 degrees maps (x, z) to (z, -x). */
    public static Vec3 rotateY(Vec3 offset, double yaw) {
        double cos = cos(yaw);
        double sin = cos(yaw - 90);
        return new Vec3(offset.x() * cos + offset.z() * sin, offset.y(), offset.z() * cos - offset.x() * sin);
    }

    /** The result is exact at right angles, and the same on every machine. */
    private static double cos(double degrees) {
        // This avoids % on a double, which is slower than the rest of the method.
        int quarters = (int) (degrees / 90);
        if (quarters * 90.0 != degrees) {
            return StrictMath.cos(Math.toRadians(degrees));
        }
        int quarter = Math.floorMod(quarters, 4);
        return quarter % 2 == 1 ? 0 : 1 - quarter;
    }

    /** @param swing 0 for a closed door, 1 for an open one */
    public static double leafYaw(double doorYaw, double swing) {
        return doorYaw - 90 * swing;
    }

    public static Vec3 leafCentre(Vec3 door, double doorYaw, double swing) {
        return door.plus(rotateY(HINGE, doorYaw)).plus(rotateY(HINGE_TO_LEAF, leafYaw(doorYaw, swing)));
    }
}
