package dev.iv4xr.engine.connector;

import org.jspecify.annotations.Nullable;

/** The game itself has failed, whatever the agent was doing. */
public final class GameException extends RuntimeException {

    public enum Fault {
        /** It could not be started or reached. */
        UNAVAILABLE,
        /** It exited, or sent an invalid reply. */
        CRASH,
        /** It stopped answering. */
        HANG,
        /** The test ran out of time while waiting for it. */
        CANCELLED
    }

    private final Fault fault;

    public GameException(Fault fault, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.fault = fault;
    }

    public Fault fault() {
        return fault;
    }
}
