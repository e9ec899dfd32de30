package dev.iv4xr.engine.connector;

import java.util.Map;
import java.util.function.Consumer;

/** A connector that can check the game's half of its protocol, for {@code iv4xr conform}. */
public interface Examiner {
    /**
     * The result of one check.
     *
     * @param advice what to fix; empty if nothing
     */
    record Finding(Grade grade, String check, String advice) {}

    /** Only {@code FAILED} keeps specs from working. */
    enum Grade {
        PASSED,
        WARNING,
        FAILED
    }

    /**
     * @param options the game's options, as typed
     * @throws GameException if nothing listens there
     * @throws IllegalArgumentException if the options do not fit the game
     */
    void examine(Site site, Map<String, String> options, Consumer<Finding> findings);
}
