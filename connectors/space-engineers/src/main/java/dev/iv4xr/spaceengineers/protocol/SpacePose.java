package dev.iv4xr.spaceengineers.protocol;

import dev.iv4xr.engine.world.Vec3;

/** A position and an orientation. As in the game, local +x is right, +y is up and -z is forward. */
public record SpacePose(Vec3 position, Vec3 forward, Vec3 up) {

    public Vec3 localDirection(Vec3 outer) {
        return new Vec3(outer.dot(forward.cross(up)), outer.dot(up), -outer.dot(forward));
    }

    public Vec3 outerDirection(Vec3 local) {
        return forward.cross(up).times(local.x()).plus(up.times(local.y())).minus(forward.times(local.z()));
    }

    public Vec3 localPoint(Vec3 outer) {
        return localDirection(outer.minus(position));
    }

    public Vec3 outerPoint(Vec3 local) {
        return position.plus(outerDirection(local));
    }

    public SpacePose outerPose(SpacePose local) {
        return new SpacePose(outerPoint(local.position), outerDirection(local.forward), outerDirection(local.up));
    }
}
