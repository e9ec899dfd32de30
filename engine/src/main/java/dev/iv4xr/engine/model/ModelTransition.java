package dev.iv4xr.engine.model;

/**
 * A deed that has led from one state to another, each by its number.
 *
 * @param refused whether the game would not have it, so that nothing changed
 */
public record ModelTransition(int from, ExplorerAction action, int to, boolean refused) {
    public Move move() {
        return new Move(from, action);
    }

    /** A deed in a state. */
    public record Move(int state, ExplorerAction action) {}
}
