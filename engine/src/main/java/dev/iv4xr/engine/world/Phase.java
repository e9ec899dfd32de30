package dev.iv4xr.engine.world;

import java.util.Locale;

/** What a game is doing, as far as play goes. */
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
