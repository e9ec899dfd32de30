package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labrecruits.level.LevelObject;
import dev.iv4xr.labsim.physics.Collider;
import java.util.Objects;

/** What a report says of an object whatever its state. */
record ObjectIdentity(String name, String tag, int instance) {

    /** @param prefab the name that the game leaves on an object with no id */
    static ObjectIdentity of(LevelObject placement, int instance, String tag, String prefab) {
        return new ObjectIdentity(Objects.requireNonNullElse(placement.id(), prefab + "(Clone)"), tag, instance);
    }

    LabObject snapshot(Vec3 position, double yaw, Collider collider, LabObject.ObjectState state) {
        return new LabObject(
                name,
                tag,
                instance,
                position,
                yaw,
                new LabObject.ColliderBox(collider.centre(), collider.rotatedSize()),
                state);
    }

    LabObject snapshot(LevelObject placement, Collider collider, LabObject.ObjectState state) {
        return snapshot(placement.position(), placement.yaw(), collider, state);
    }
}
