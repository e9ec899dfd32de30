package dev.iv4xr.socket.process;

import dev.iv4xr.engine.connector.GameException;

/** The faults that any connector meets while it starts a game, or waits for one. */
public final class GameFaults {
    private GameFaults() {}

    public static GameException unavailable(String problem) {
        return new GameException(GameException.Fault.UNAVAILABLE, problem, null);
    }

    /** @param doing as in "waiting for the page to load" */
    public static GameException cancelled(String doing) {
        return new GameException(GameException.Fault.CANCELLED, "the test ran past its timeout, " + doing, null);
    }
}
