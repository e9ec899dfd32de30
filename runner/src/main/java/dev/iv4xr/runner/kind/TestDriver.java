package dev.iv4xr.runner.kind;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.specs.diagnostic.InvalidInputException;

/** Plays one try of one test. */
@FunctionalInterface
public interface TestDriver {

    /**
     * @throws GameException if the game cannot be started
     * @throws InvalidInputException if the game cannot do what the test needs
     */
    TestResult play();
}
