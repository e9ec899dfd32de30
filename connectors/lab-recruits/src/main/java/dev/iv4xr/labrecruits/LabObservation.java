package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/**
 * One observation, with no more in it than the game's protocol carries.
 *
 * @param position the agent's feet
 * @param objects all that is in view now
 */
public record LabObservation(
        String agent, Vec3 position, int health, int score, String mood, boolean gameOver, List<LabObject> objects) {}
