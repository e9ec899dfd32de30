package dev.iv4xr.labsim.game;

import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labrecruits.level.LevelObjectType;
import dev.iv4xr.labsim.physics.Collider;

/** Its state flips at once; its leaf follows in a second. */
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
                Collider.CollisionLayer.SOLID,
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
        return identity.snapshot(placement, leaf, new LabObject.DoorState(open));
    }
}
