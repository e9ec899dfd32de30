package dev.iv4xr.labsim.server;

import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labsim.game.LabSimulation;

/** A simulation that keeps up with the wall clock. */
final class RealTimeSimulation {
    /** On an overloaded machine, game time slows down as in the real game, and replies are not held up. */
    private static final long MAX_CATCH_UP_NANOS = 200_000_000;

    private final LabSimulation simulation;
    private final double nanosPerStep;
    private long last = System.nanoTime();
    private double stepsDue;

    RealTimeSimulation(LabSimulation simulation, double timeScale) {
        this.simulation = simulation;
        nanosPerStep = LabConstants.PHYSICS_STEP.toNanos() / timeScale;
    }

    /** Catches up with the wall clock, and returns the simulation. */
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
