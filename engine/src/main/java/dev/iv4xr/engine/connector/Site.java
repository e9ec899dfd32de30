package dev.iv4xr.engine.connector;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where a game is, and how to treat it.
 *
 * @param launch how to start it; null to join one that is running
 * @param timeout for one reply
 * @param fresh false to take the game's world as it is
 */
public record Site(Address address, @Nullable Launch launch, Duration timeout, boolean fresh, Listener listener) {
    /** The runner's side: whichever test is using the game. */
    public interface Listener {
        /** One line for game.log. */
        void log(String line);

        /** A picture that the test asked for. It is saved among the test's results. */
        default void screenshot(byte[] png) {}

        /** True once the test is out of time. A connector that is waiting should then throw. */
        default boolean isCancelled() {
            return false;
        }
    }
}
