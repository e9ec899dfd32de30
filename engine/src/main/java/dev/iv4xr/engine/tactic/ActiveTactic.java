package dev.iv4xr.engine.tactic;

/** A tactic in use. It is asked at most once a cycle, and an action that it offers is done. */
@FunctionalInterface
public interface ActiveTactic {

    TacticChoice choose(CycleState cycleState);

    /** Whether its last action began something that takes more cycles, so that a seq stays with it. */
    default boolean isBusy() {
        return false;
    }
}
