package dev.iv4xr.specs.run;

import dev.iv4xr.engine.event.Event;
import java.util.function.Consumer;

/** Passes on the events of one test, until it is shut. A thread that was given up on may still be sending. */
final class TestEventSink {
    private final SecretMasker masker;
    private final Consumer<Event> events;
    private volatile boolean cancelled;
    private volatile boolean outOfMemory;
    private boolean shut;

    TestEventSink(SecretMasker masker, Consumer<Event> events) {
        this.masker = masker;
        this.events = events;
    }

    synchronized void send(Event event) {
        if (outOfMemory && event instanceof Event.Sample) {
            throw new OutOfMemoryError("the JVM does little but collect garbage");
        }
        if (!shut) {
            events.accept(masker.event(event));
        }
    }

    void cancel() {
        cancelled = true;
    }

    /** Cancels the test, and has it end in its next cycle as if an allocation had failed. */
    void cancelForMemory() {
        outOfMemory = true;
        cancelled = true;
    }

    boolean isOutOfMemory() {
        return outOfMemory;
    }

    boolean isCancelled() {
        return cancelled;
    }

    synchronized void shut() {
        shut = true;
    }
}
