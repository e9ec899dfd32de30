package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.navigation.obstacle.ObstacleZone;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** A planned walk, and how far along it the agent is. */
public interface Route {
    /** Moves the aim forward along the route, given the agent's position. */
    void advance(Vec3 feet);

    /** The point being walked to. */
    Vec3 aim();

    Vec3 end();

    boolean isFinished(Vec3 feet);

    double remaining(Vec3 feet);

    /** Whether the rest of the route runs through a space. */
    boolean crosses(Box space, Vec3 feet);

    /** The blocking zones that it was planned through, in order. */
    List<ObstacleZone> blockers();

    /** Whether it ends short of the target, at a frontier from which unseen ground may lead on. */
    default boolean isGuess() {
        return false;
    }

    /** Its cost beyond its length, for the hazards and characters on it. */
    double hazardCost();
}
