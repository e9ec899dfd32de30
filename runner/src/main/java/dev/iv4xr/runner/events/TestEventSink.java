package dev.iv4xr.runner.events;

import dev.iv4xr.engine.event.Event;
import java.util.function.Consumer;

/** Masks and passes on the events of one test until it is shut, after which an abandoned thread may still send some. */
public final class TestEventSink {
    private final SecretMasker masker;
    private final Consumer<Event> events;
    private volatile boolean cancelled;
    private volatile boolean outOfMemory;
    private boolean shut;

    public TestEventSink(SecretMasker masker, Consumer<Event> events) {
        this.masker = masker;
        this.events = events;
    }

    public synchronized void send(Event event) {
        if (outOfMemory && event instanceof Event.Sample) {
            throw new OutOfMemoryError("the JVM does little but collect garbage");
        }
        if (!shut) {
            events.accept(masker.event(event));
        }
    }

    public void cancel() {
        cancelled = true;
    }

    /** Cancels the test, and has it end in its next cycle as if an allocation had failed. */
    public void cancelForMemory() {
        outOfMemory = true;
        cancelled = true;
    }

    public boolean isOutOfMemory() {
        return outOfMemory;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public synchronized void shut() {
        shut = true;
    }
}
