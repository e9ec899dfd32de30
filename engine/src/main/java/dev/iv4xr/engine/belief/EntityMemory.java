package dev.iv4xr.engine.belief;

import dev.iv4xr.engine.world.Entity;
import org.jspecify.annotations.Nullable;

/** What an agent remembers of one entity. */
public final class EntityMemory {
    private Entity entity;
    private @Nullable Entity previous;
    private long seenAt;
    private long changedAt;
    private boolean stale;

    EntityMemory(Entity entity, long cycle) {
        this.entity = entity;
        this.seenAt = cycle;
        this.changedAt = cycle;
    }

    /** Records what a census says of an entity that is out of view. */
    void learn(Entity told) {
        entity = told;
        stale = true;
    }

    /** Records a sighting, and returns whether the entity had changed. */
    boolean update(Entity seen, long cycle) {
        seenAt = cycle;
        if (seen.equals(entity) && !stale) {
            return false;
        }
        stale = false;
        previous = entity;
        entity = seen;
        changedAt = cycle;
        return true;
    }

    /** Makes the next sighting count as a change, as the same id may have meant another entity meanwhile. */
    void markStale() {
        stale = true;
    }

    boolean isStale() {
        return stale;
    }

    /** The entity as it was last seen. */
    Entity entity() {
        return entity;
    }

    /** Its state before the last change that was seen. */
    public @Nullable Entity previous() {
        return previous;
    }

    long seenAt() {
        return seenAt;
    }

    /** The cycle in which it was first seen in its present state. */
    long changedAt() {
        return changedAt;
    }
}
