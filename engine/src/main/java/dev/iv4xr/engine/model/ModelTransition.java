package dev.iv4xr.engine.model;

/**
 * A transition of an inferred model: an action that led from one numbered state to another.
 *
 * @param refused whether the game refused the action, so that nothing changed
 */
public record ModelTransition(int from, ExplorerAction action, int to, boolean refused) {
    public Move move() {
        return new Move(from, action);
    }

    /** A state and an action taken in it. */
    public record Move(int state, ExplorerAction action) {}
}
