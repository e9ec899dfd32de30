package dev.iv4xr.engine.connector;

import java.util.Optional;

/** A running game. One test uses it at a time, and it is closed after any {@link GameException}. */
@FunctionalInterface
public interface Game extends AutoCloseable {
    /**
     * Creates a fresh world. It is called again, for a later test, only on a game that offers {@link Capability#RESET}.
     *
     * @param seed for everything that is random in the game
     */
    Session open(Arguments options, long seed);

    /** What this game can do, if its connector {@link Connector#negotiates}. */
    default Optional<Offer> offer() {
        return Optional.empty();
    }

    /** Forwards the game's new log lines, and returns without waiting whether the game is still running. */
    default boolean isAlive() {
        return true;
    }

    /**
     * Asks a launched game to exit by itself, and waits for that within its grace period. It comes before
     * {@link #close} where the game measures code coverage, as many tools write nothing when a signal ends the program.
     */
    default void quit() {}

    /** Stops everything that was started for the game. It may be called from another thread while a call is stuck. */
    @Override
    default void close() {}
}
