package dev.iv4xr.engine.connector;

/** The result of a command. */
public sealed interface Outcome {
    Outcome DONE = new Done();

    /** It was carried out; for a use, it took effect. */
    record Done() implements Outcome {}

    /** It certainly did nothing, so it is safe to try again. */
    record Refused(String reason) implements Outcome {}

    /** It may or may not have done something, so another try might undo it. */
    record Unconfirmed(String reason) implements Outcome {}
}
