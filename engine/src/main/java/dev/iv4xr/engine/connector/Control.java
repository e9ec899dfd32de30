package dev.iv4xr.engine.connector;

import java.util.List;

/**
 * A button or an axis that a player has.
 *
 * @param keys the names of the keys that are bound to it, such as {@code W} or {@code Left}. They hint at what it does.
 */
public record Control(String name, Kind kind, List<String> keys) {
    public enum Kind {
        /** It is 0 or 1. */
        BUTTON,
        /** It goes from -1 to 1. */
        AXIS
    }
}
