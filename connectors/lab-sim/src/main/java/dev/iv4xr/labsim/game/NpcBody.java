package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.ObjectState;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labsim.mesh.NpcPathFinder;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.Collider.CollisionLayer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** The body of an enemy or NPC. It follows paths on the navigation mesh, and collides with nothing. */
final class NpcBody implements SimObject {
    private static final double ACCELERATION = 8;

    private final ObjectIdentity identity;
    private final Collider collider;
    private final Supplier<NpcPathFinder> paths;
    private final Deque<Vec3> path = new ArrayDeque<>();
    private double yaw;
    private double speed;

    NpcBody(ObjectIdentity identity, LevelObject placement, Supplier<NpcPathFinder> paths) {
        this.identity = identity;
        this.paths = paths;
        yaw = placement.yaw();
        collider = Collider.box(CollisionLayer.CHARACTER, placement.position(), new Vec3(1, 1, 1), yaw);
    }

    Vec3 position() {
        return collider.centre();
    }

    void setDestination(Vec3 destination) {
        path.clear();
        path.addAll(paths.get().path(position(), destination));
    }

    void stop() {
        path.clear();
        speed = 0;
    }

    double remainingDistance() {
        double length = 0;
        Vec3 from = position();
        for (Vec3 corner : path) {
            length += from.distanceTo(corner);
            from = corner;
        }
        return length;
    }

    void step(double topSpeed) {
        speed = path.isEmpty() ? 0 : Math.min(topSpeed, speed + ACCELERATION * LabConstants.STEP_SECONDS);
        Vec3 start = position();
        Vec3 at = start;
        double left = speed * LabConstants.STEP_SECONDS;
        while (left > 0 && !path.isEmpty()) {
            double distance = at.distanceTo(path.getFirst());
            at = distance <= left
                    ? path.removeFirst()
                    : at.plus(path.getFirst().minus(at).times(left / distance));
            left -= distance;
        }
        if (at.flatDistanceTo(start) > 1e-6) {
            yaw = (Math.toDegrees(StrictMath.atan2(at.x() - start.x(), at.z() - start.z())) + 360) % 360;
        }
        collider.place(at, yaw);
    }

    @Override
    public Collider collider() {
        return collider;
    }

    @Override
    public LabObject snapshot() {
        return identity.snapshot(position(), yaw, collider, ObjectState.PLAIN);
    }
}
