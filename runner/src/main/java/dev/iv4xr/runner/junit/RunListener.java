package dev.iv4xr.runner.junit;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.Verdict;
import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;

/** Receives what the JUnit Platform's own listeners cannot: each test's event stream and full result. */
@FunctionalInterface
public interface RunListener {
    RunListener NONE = test -> new TestListener() {};

    /** Called as a test starts. */
    TestListener watch(TestCase test);

    default void skipped(TestCase test) {}

    /** Listens to one test. */
    interface TestListener {
        /** True if the run is ending, so that the test must not start, or start again. */
        default boolean isTooLate() {
            return false;
        }

        /** Where the files of the current try go. */
        default Path folder() {
            return Path.of("");
        }

        /** @param save makes the current try write what it has so far, if the run ends before the try does */
        default void started(Runnable save) {}

        default void on(Event event) {}

        /** A try has failed. The events from now on are those of the next. */
        default void retrying(Verdict failed) {}

        default void finished(Verdict verdict) {}
    }
}
