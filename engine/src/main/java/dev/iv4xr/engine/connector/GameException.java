package dev.iv4xr.engine.connector;

import java.util.OptionalInt;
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
    private final @Nullable Integer exitCode;

    public GameException(Fault fault, String message, @Nullable Throwable cause) {
        this(fault, message, cause, null);
    }

    /** @param exitCode null unless the game's process is known to have ended by itself */
    public GameException(Fault fault, String message, @Nullable Throwable cause, @Nullable Integer exitCode) {
        super(message, cause);
        this.fault = fault;
        this.exitCode = exitCode;
    }

    public Fault fault() {
        return fault;
    }

    /** The code with which the game has ended by itself, if it has. Only a launched game's is known. */
    public OptionalInt exitCode() {
        return exitCode == null ? OptionalInt.empty() : OptionalInt.of(exitCode);
    }
}
