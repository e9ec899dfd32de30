package dev.iv4xr.reports.artifact;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;

/** Writes files as a test runs. */
public interface Artifact extends Closeable {

    void on(Event event) throws IOException;

    /** Completes its files, and returns their paths by their names in results.json. */
    Map<String, String> finish() throws IOException;

    /** Lets go of what is unfinished. */
    @Override
    default void close() throws IOException {}

    /** Makes one artifact. */
    interface Opener {
        /** @param prefix the test's folder within the results, ending in a slash */
        Artifact open(OutputFolder folder, String prefix, String title) throws IOException;
    }

    /** Whether the event is a file of its own, however many of its type there are. */
    static boolean isFile(Event event) {
        return event instanceof Event.Document || event instanceof Event.Picture;
    }
}
