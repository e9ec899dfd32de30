package dev.iv4xr.runner.junit;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.Verdict;
import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;

/** Hears all that the platform's own listeners have no room for: each test's event stream and full result. */
@FunctionalInterface
public interface RunListener {
    RunListener NONE = test -> new TestListener() {};

    /** Called as a test starts. */
    TestListener watch(TestCase test);

    default void skipped(TestCase test) {}

    /** Hears of one test. */
    interface TestListener {
        /** True if the run is ending, so that the test must not start, or start again. */
        default boolean isTooLate() {
            return false;
        }

        /** Where the files of the current try go. */
        default Path folder() {
            return Path.of("");
        }

        /** @param save has the current try write what it has so far. It is for a run that ends before the try does. */
        default void started(Runnable save) {}

        default void on(Event event) {}

        /** A try has failed. The events from now on are those of the next. */
        default void retrying(Verdict failed) {}

        default void finished(Verdict verdict) {}
    }
}
