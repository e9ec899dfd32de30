package dev.iv4xr.reports.results;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reports on a whole run. One that is listed in META-INF/services hears of every run and every merge, each time as a new
 * instance. A merge calls only {@link #finish}, so a file that is made from that alone is the same for both.
 */
public interface Reporter {

    /** Each event of each test, with its secrets masked. Tests that run side by side call this at the same time. */
    default void on(TestCase test, Event event) {}

    /** Called several times a second, for the test that has run longest. */
    default void progress(int done, int total, TestCase test, Event.@Nullable Sample latest) {}

    /** A try has failed, and the test is tried again. */
    default void retrying(TestRecord failed) {}

    default void testFinished(TestRecord test, Path folder) {}

    /**
     * The run so far, with tests under way as interrupted, for a file that should be true even if the process is killed.
     * It also follows {@link #finish} if some file could not be written, since the run is then not complete.
     */
    default void update(RunResults run, OutputFolder folder) throws IOException {}

    void finish(RunResults run, OutputFolder folder) throws IOException;
}
