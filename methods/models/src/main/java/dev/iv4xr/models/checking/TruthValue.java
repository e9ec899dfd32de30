package dev.iv4xr.models.checking;

/** The three-valued truth of a condition in one state of a model. */
public enum TruthValue {
    TRUE,
    FALSE,
    /** The model does not say. */
    UNKNOWN
}
