package dev.iv4xr.engine.event;

import org.jspecify.annotations.Nullable;

/**
 * One distinct bug, however often it occurred.
 *
 * @param oracle the name of what noticed it
 * @param fails false if it is only a warning
 * @param failure its first occurrence
 * @param reproduction null if it was found by a test with goals, which is its own reproduction
 */
public record Finding(
        String oracle,
        boolean fails,
        Failure failure,
        int count,
        @Nullable Reproduction reproduction) {
    /**
     * A spec that reproduces the bug.
     *
     * @param file its name among the test's files
     * @param confirmed whether it failed for the same reason in a fresh world
     */
    public record Reproduction(@Unmasked String file, int steps, boolean confirmed) {}
}
