package dev.iv4xr.engine.agent;

/**
 * A reference to an entity in an expression. It holds only the id, so its properties are always read from the belief.
 */
public record EntityRef(String id) {
    @Override
    public String toString() {
        return id;
    }
}
