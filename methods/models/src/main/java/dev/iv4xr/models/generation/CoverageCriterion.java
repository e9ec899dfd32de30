package dev.iv4xr.models.generation;

/** What a generated suite is to cover. */
public enum CoverageCriterion {
    STATES,
    TRANSITIONS,
    /** Each transition, followed at once by each that leaves the state it ends in. */
    PAIRS,
    /** For an inferred model: each change that an action makes, once, in whichever state is nearest. */
    EFFECTS
}
