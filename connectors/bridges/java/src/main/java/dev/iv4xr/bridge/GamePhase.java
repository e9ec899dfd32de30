package dev.iv4xr.bridge;

/** What the game is doing. */
public enum GamePhase {
    PLAYING,
    /** Between scenes. Agents wait. */
    LOADING,
    /** On a screen where the agent has no body or cannot play, such as a title or a pause menu. */
    MENU,
    WON,
    LOST
}
