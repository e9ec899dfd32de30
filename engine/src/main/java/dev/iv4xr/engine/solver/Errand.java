package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.navigation.Atlas;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;

/** The next thing to do. */
sealed interface Errand {
    /** Where a use or a touch can be made. */
    default List<Atlas.Place> places(Atlas atlas) {
        return List.of();
    }

    record Use(String entity) implements Errand {
        @Override
        public List<Atlas.Place> places(Atlas atlas) {
            return atlas.places(entity);
        }
    }

    /**
     * Walk onto something that may be picked up or set off that way.
     *
     * @param stay game seconds to stand on it
     */
    record Touch(String entity, double stay) implements Errand {
        @Override
        public List<Atlas.Place> places(Atlas atlas) {
            return atlas.places(entity);
        }
    }

    /** Go to see what state a fixture is in. */
    record Look(String entity) implements Errand {}

    record Explore(Vec3 around) implements Errand {}

    /** Go to see whether the quest is fulfilled. */
    record Finish() implements Errand {}

    /** Go to something that restores health. */
    record Heal(String entity) implements Errand {}

    /** Gather the evidence of a walk that there is no way. */
    record ConfirmNoWay() implements Errand {}

    /** @param until a game time */
    record Wait(double until) implements Errand {}
}
