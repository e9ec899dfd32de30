package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;

/** The plane in which an agent walks: the ground, or the screen in a side view. */
record Plane(boolean upright) {
    static Plane of(Space space) {
        return new Plane(space.kind() == Space.Kind.SIDE);
    }

    Vec3 project(Vec3 offset) {
        return upright ? new Vec3(offset.x(), offset.y(), 0) : new Vec3(offset.x(), 0, offset.z());
    }

    double length(Vec3 offset) {
        return project(offset).length();
    }

    /** In radians from the x axis. */
    double angle(Vec3 offset) {
        return Math.atan2(upright ? offset.y() : offset.z(), offset.x());
    }

    /** The shortest turn from one angle to another. */
    static double turn(double from, double to) {
        return Math.IEEEremainder(to - from, 2 * Math.PI);
    }
}
