package dev.iv4xr.engine.steering;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.world.Vec3;

/** Times a fall away from a walk's aim. Each cycle of it is at a new place, which a walk would take for progress. */
final class FallTimer {
    /** In game seconds. It is longer than the oracle {@code fall} waits, so that can report it first. */
    private static final double LONGEST = 15;

    private double since;
    private long lastCycle = Long.MIN_VALUE;

    boolean isEndless(Belief belief, Vec3 aim) {
        double height = belief.position().y();
        if (height >= belief.positionBefore().y() || height > aim.y() || belief.cycle() > lastCycle + 1) {
            since = belief.time();
        }
        lastCycle = belief.cycle();
        return belief.time() - since >= LONGEST;
    }
}
