package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Optional;

/** The services that the oracles of one episode need from the runner. */
public interface OracleContext {
    /** The entries that the game has logged since the last call. */
    List<LogEntry> log();

    /** A PNG of an agent's view. */
    Optional<byte[]> screenshot(String agent);

    /** Adds a picture to the test's files. */
    void keep(Event.Picture picture);

    void report(BugOccurrence occurrence);

    /** Records that the oracle has checked something. */
    void applied(Oracle oracle);

    /** An agent has walked from one point to the other on level ground. */
    default void walked(String scene, Vec3 from, Vec3 to) {}

    /** Records the reason to report if the oracle has still checked nothing when the test ends. */
    void notApplied(Oracle oracle, String reason);
}
