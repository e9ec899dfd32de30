package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.world.Vec3;

/** Heads straight for a point with a player's input, one cycle at a time. */
interface Steering {
    Command toward(Vec3 aim);

    /** How near to a point it can be sure to get. */
    default double precision() {
        return 0;
    }
}
