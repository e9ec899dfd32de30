package dev.iv4xr.engine.agent;

/** How much an agent must do before a goal fails as unreachable. It depends on what the goals round it make of that. */
public enum EvidenceLevel {
    /** An enclosing goal goes on after a failure, so the agent tries only what is quick and changes nothing. */
    LIGHT,
    FULL,
    /** The failure makes a test pass. */
    FOR_MUST_FAIL,
    /** The same, and the spec vouches for a target that the agent cannot find, or find ground for. */
    FOR_UNSEEN_TARGET;

    public boolean passesTest() {
        return this == FOR_MUST_FAIL || this == FOR_UNSEEN_TARGET;
    }
}
