package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.Optional;

/** A running level, with the operations of the game's protocol. It is either remote or simulated. */
public interface LabGame {

    LabObservation observe(String agent);

    /** Sets the point that the agent walks toward until it is within {@link LabConstants#STOP_DISTANCE}. */
    void moveToward(String agent, Vec3 target);

    /** Tries to press a button, and observes without letting time pass. */
    LabObservation interact(String agent, String target);

    void advance(Duration cycle);

    /** Game seconds since the level was loaded. */
    double time();

    Optional<byte[]> screenshot(String agent);
}
