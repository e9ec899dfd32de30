package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.ModelTransition;

/** One step of a tour. States go by their numbers in the model. */
public sealed interface TourStep {
    /** Does a deed, which the game must allow or refuse as it did. */
    record Take(ModelTransition transition) implements TourStep {}

    /**
     * Checks that an entity is as it was in this state.
     *
     * @param entity {@link Fact#GAME} for the agent and the world
     */
    record See(int state, String entity) implements TourStep {}

    /** Checks that there is no way to an entity. */
    record Miss(int state, String entity) implements TourStep {}
}
