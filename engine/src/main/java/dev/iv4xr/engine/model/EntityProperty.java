package dev.iv4xr.engine.model;

/**
 * One property of one entity.
 *
 * @param entity {@link #GAME} for the agent and the world, whose properties are named as in {@code world.won}
 */
public record EntityProperty(String entity, String property) implements Comparable<EntityProperty> {
    public static final String GAME = "";

    /** A pseudo-property that is false for an entity that has been removed, and true for any other. */
    public static final String EXISTS = "(exists)";

    @Override
    public int compareTo(EntityProperty other) {
        return entity.equals(other.entity) ? property.compareTo(other.property) : entity.compareTo(other.entity);
    }

    @Override
    public String toString() {
        return entity.equals(GAME) ? property : entity + "." + property;
    }
}
