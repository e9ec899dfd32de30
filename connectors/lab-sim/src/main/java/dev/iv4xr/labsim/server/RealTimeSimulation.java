package dev.iv4xr.labsim.server;

import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labsim.game.LabSimulation;

/** A simulation that keeps up with the wall clock. */
final class RealTimeSimulation {
    /** A machine that cannot keep up slows the game down, as it would the real one, rather than stall its replies. */
    private static final long MAX_CATCH_UP_NANOS = 200_000_000;

    private final LabSimulation simulation;
    private final double nanosPerStep;
    private long last = System.nanoTime();
    private double stepsDue;

    RealTimeSimulation(LabSimulation simulation, double timeScale) {
        this.simulation = simulation;
        nanosPerStep = LabConstants.PHYSICS_STEP.toNanos() / timeScale;
    }

    /** The simulation, as it stands at this moment. */
    LabSimulation now() {
        long start = System.nanoTime();
        stepsDue += (start - last) / nanosPerStep;
        last = start;
        for (; stepsDue >= 1; stepsDue--) {
            simulation.advance(LabConstants.PHYSICS_STEP);
            if (System.nanoTime() - start > MAX_CATCH_UP_NANOS) {
                stepsDue = 1;
            }
        }
        return simulation;
    }
}
