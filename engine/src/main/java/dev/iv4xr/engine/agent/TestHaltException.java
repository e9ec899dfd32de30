package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.event.Failure;

/** A failure that stops the test, and that no enclosing goal can recover from. */
public final class TestHaltException extends RuntimeException {
    private final Failure failure;

    public TestHaltException(Failure failure) {
        super(failure.message(), null, false, false);
        this.failure = failure;
    }

    public Failure failure() {
        return failure;
    }
}
