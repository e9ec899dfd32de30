package dev.iv4xr.models.checking;

/** What a condition is in one state. */
public enum TruthValue {
    TRUE,
    FALSE,
    /** The model does not say. */
    UNKNOWN
}
