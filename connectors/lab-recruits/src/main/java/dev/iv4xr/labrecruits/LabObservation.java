package dev.iv4xr.labrecruits;

import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** An observation as the game's protocol carries it. {@code position} is at the agent's feet. */
public record LabObservation(
        String agent, Vec3 position, int health, int score, String mood, boolean gameOver, List<LabObject> objects) {}
