package dev.iv4xr.engine.world;

import java.util.Locale;

/** Whether a game is being played, loading, in a menu or over. */
public enum Phase {
    PLAYING,
    /** Between scenes. Agents wait, and ignore what is reported meanwhile. */
    LOADING,
    MENU,
    WON,
    LOST;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
