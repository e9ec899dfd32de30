package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;

/** Writes one or more of a test's files from its events, as the test runs. */
public interface Artifact extends Closeable {

    void on(Event event) throws IOException;

    /** Completes its files, and returns their paths by their names in results.json. */
    Map<String, String> finish() throws IOException;

    /** Discards any unfinished file. */
    @Override
    default void close() throws IOException {}

    interface Opener {
        /** @param prefix the test's folder within the results, ending in a slash */
        Artifact open(OutputFolder folder, String prefix, String title) throws IOException;
    }

    /** Whether the event holds a complete file. Each such event begins an artifact, not only the first of its class. */
    static boolean isFile(Event event) {
        return event instanceof Event.Document || event instanceof Event.Picture;
    }
}
