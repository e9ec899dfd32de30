package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Vec3;
import java.time.Duration;
import java.util.Optional;

/** A loaded level, in the terms of the game's protocol. */
public interface LabGame {

    LabObservation observe(String agent);

    /** Sets the point that the agent walks toward until it is within {@link LabConstants#STOP_DISTANCE}. */
    void moveToward(String agent, Vec3 target);

    /** Tries a press, and reports at once. */
    LabObservation interact(String agent, String target);

    /** Lets the time of one cycle pass. */
    void advance(Duration cycle);

    /** Game seconds since the level was loaded. */
    double time();

    /** A PNG of the game, if it can give one. */
    Optional<byte[]> screenshot(String agent);
}
