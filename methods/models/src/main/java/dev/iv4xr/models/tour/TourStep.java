package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.ModelTransition;

/** One action or check in a tour of an inferred model. States are given by number. */
public sealed interface TourStep {
    /** Takes an action, which the game must allow or refuse as the model says. */
    record Take(ModelTransition transition) implements TourStep {}

    /**
     * Checks that an entity is as it was in this state.
     *
     * @param entity {@link EntityProperty#GAME} for the agent and the world
     */
    record CheckValues(int state, String entity) implements TourStep {}

    /** Checks that an entity cannot be reached. */
    record CheckUnreachable(int state, String entity) implements TourStep {}
}
