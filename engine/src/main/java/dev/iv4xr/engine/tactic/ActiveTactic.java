package dev.iv4xr.engine.tactic;

/** A running tactic. It is asked at most once a cycle, and any action that it offers is carried out. */
@FunctionalInterface
public interface ActiveTactic {

    TacticChoice choose(CycleState cycleState);

    /** Whether its last action began something that takes more cycles, so that a {@code seq} stays on this step. */
    default boolean isBusy() {
        return false;
    }
}
