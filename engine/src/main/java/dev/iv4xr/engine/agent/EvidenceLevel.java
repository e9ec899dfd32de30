package dev.iv4xr.engine.agent;

/** How much evidence an agent must gather before a goal fails as unreachable. The enclosing goals decide this. */
public enum EvidenceLevel {
    /**
     * An enclosing goal will continue after a failure, so the agent tries only what is quick and has no side effects.
     */
    LIGHT,
    FULL,
    /** The failure will make a {@code must-fail} step pass. */
    FOR_MUST_FAIL,
    /** As {@link #FOR_MUST_FAIL}, but the spec confirms that the target is right even if the agent never sees it. */
    FOR_UNSEEN_TARGET;

    public boolean passesTest() {
        return this == FOR_MUST_FAIL || this == FOR_UNSEEN_TARGET;
    }
}
