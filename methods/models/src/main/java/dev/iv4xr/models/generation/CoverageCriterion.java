package dev.iv4xr.models.generation;

/** The parts of a model that a generated suite must cover. */
public enum CoverageCriterion {
    STATES,
    TRANSITIONS,
    /** Each transition, directly followed by each transition that leaves its target state. */
    PAIRS,
    /** For an inferred model: each change that an action makes, once, in whichever state is nearest. */
    EFFECTS
}
