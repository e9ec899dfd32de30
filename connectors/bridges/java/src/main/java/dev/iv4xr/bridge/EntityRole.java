package dev.iv4xr.bridge;

/** What an entity means to an agent. */
public enum EntityRole {
    /** It blocks ground that the layout shows as walkable, like a closed door. */
    SOLID,
    /** It moves by itself. */
    MOBILE,
    /** Touching it does harm. */
    HAZARD,
    USABLE,
    /** Touching or using it raises the agent's property {@code health}. */
    HEALING,
    /** Touching it ends the game or leaves the scene. */
    EXIT
}
