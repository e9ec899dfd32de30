package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.event.Event;
import java.util.List;
import java.util.Optional;

/** What the oracles of one episode work with. */
public interface OracleContext {
    /** What the game has logged since this was last asked. */
    List<LogEntry> log();

    /** A PNG of an agent's view. */
    Optional<byte[]> screenshot(String agent);

    /** Adds a picture to the test's files. */
    void keep(Event.Picture picture);

    void report(BugOccurrence occurrence);

    /** The oracle has judged something. */
    void applied(Oracle oracle);

    /** Why the oracle has judged nothing, should that be so at the end of the test. */
    void notApplied(Oracle oracle, String reason);
}
