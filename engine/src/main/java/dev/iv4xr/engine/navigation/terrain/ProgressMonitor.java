package dev.iv4xr.engine.navigation.terrain;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Body;

/** Detects a stalled walk. Progress is a shorter remaining route, so pacing back and forth counts as standing still. */
final class ProgressMonitor {
    /** In game seconds; long enough for a door to swing or a passer-by to pass. */
    private static final double PATIENCE = 1.5;

    private static final int MIN_CYCLES = 4;

    private final Belief belief;
    private final double gain;
    private double least = Double.POSITIVE_INFINITY;
    private double leastEver = Double.POSITIVE_INFINITY;
    private double sinceTime;
    private long sinceCycle;
    private int stalls;

    ProgressMonitor(Belief belief, Body body) {
        this.belief = belief;
        gain = Math.min(body.radius(), body.speed() * PATIENCE / 4);
        restart();
    }

    void note(double remaining) {
        if (remaining < least - gain) {
            restart();
            least = remaining;
        }
        if (remaining < leastEver - gain) {
            leastEver = remaining;
            stalls = 0;
        }
    }

    /** Adjusts for a replanned route, whose change in length is neither progress nor a lack of it. */
    void shift(double longer) {
        least += longer;
        leastEver += longer;
    }

    boolean isStalled() {
        return belief.time() - sinceTime >= PATIENCE && belief.cycle() - sinceCycle >= MIN_CYCLES;
    }

    /** Restarts the timer, and returns how many stalls there have been since the agent was last nearer than ever. */
    int countStall() {
        restart();
        return ++stalls;
    }

    void restart() {
        least = Double.POSITIVE_INFINITY;
        sinceTime = belief.time();
        sinceCycle = belief.cycle();
    }
}
