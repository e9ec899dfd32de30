package dev.iv4xr.models.tour;

import java.util.List;
import java.util.Map;

/**
 * Tours that cover a model.
 *
 * @param aims how many the criterion has
 * @param gaps those of them that no tour meets
 * @param failed the stops that failed on the game even by the shortest way, each with why
 * @param untried how many interactions the model knows to be on offer, and has no transition for
 */
public record TourPlan(
        List<List<TourStep>> tours, int aims, Map<TourTarget, Gap> gaps, Map<TourStep, String> failed, long untried) {
    /** Why an aim is not met. */
    public enum Gap {
        /** One of its moves has led to different states at different times. */
        UNSURE,
        /** One of its transitions failed on the game. */
        FAILED,
        /** No sure way leads to it from the start. */
        NO_WAY,
        /** It would take another fresh world, and the game has only one. */
        NO_WORLD
    }
}
