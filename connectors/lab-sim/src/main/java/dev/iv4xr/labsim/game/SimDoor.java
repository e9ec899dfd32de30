package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.LabObject.DoorState;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.physics.Collider;
import dev.iv4xr.labsim.physics.Collider.CollisionLayer;

/** A door. Its state changes at once, and its leaf takes a second to swing. */
final class SimDoor implements SimObject {
    private static final int SWING_STEPS = 50;

    private final ObjectIdentity identity;
    private final LevelObject placement;
    private final Collider leaf;
    private boolean open;
    private int swingSteps;

    SimDoor(ObjectIdentity identity, LevelObject placement) {
        this.identity = identity;
        this.placement = placement;
        open = placement.type() == LevelObjectType.OPEN_DOOR;
        leaf = Collider.box(
                CollisionLayer.SOLID,
                LabConstants.leafCentre(placement.position(), placement.yaw(), 0),
                LabConstants.LEAF_SIZE,
                placement.yaw());
    }

    void toggle() {
        open = !open;
    }

    void step() {
        if (swingSteps != (open ? SWING_STEPS : 0)) {
            swingSteps += open ? 1 : -1;
            double swing = swingSteps / (double) SWING_STEPS;
            leaf.place(
                    LabConstants.leafCentre(placement.position(), placement.yaw(), swing),
                    LabConstants.leafYaw(placement.yaw(), swing));
        }
    }

    @Override
    public Collider collider() {
        return leaf;
    }

    @Override
    public LabObject snapshot() {
        return identity.snapshot(placement, leaf, new DoorState(open));
    }
}
