package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabObject;
import dev.iv4xr.labsim.physics.Collider;

/** An object of the game that an agent can see. */
interface SimObject {

    Collider collider();

    LabObject snapshot();

    /** The start of the ray that decides whether the object is visible. */
    default Vec3 sightPoint() {
        return collider().centre().plus(0, 0.01, 0);
    }
}
