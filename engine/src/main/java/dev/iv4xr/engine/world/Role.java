package dev.iv4xr.engine.world;

/** What an entity means to an agent. The connector assigns these, so the engine needs to know no game. */
public enum Role {
    /** Its bounds cannot be walked through, and the mesh does not already leave them out. */
    SOLID,
    /** It moves by itself, so where it was last seen says little. */
    MOBILE,
    /** Touching its bounds does harm. */
    HAZARD,
    /** An agent can use it. */
    USABLE,
    /** Touching it, or using it if it is usable, restores health. */
    HEALING,
    /** Touching it ends the game or leaves the scene, so an agent does not try that just to see what happens. */
    EXIT
}
