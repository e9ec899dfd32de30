package dev.iv4xr.models.tour;

import java.util.List;
import java.util.Map;

/**
 * The tours that cover an inferred model, and what they leave uncovered.
 *
 * @param targets how many targets the criterion has
 * @param gaps the targets that no tour covers
 * @param failed the steps that failed on the game even by the shortest path, each with the reason
 * @param untried how many interactions the model knows to be available but has no transition for
 */
public record TourPlan(
        List<List<TourStep>> tours,
        int targets,
        Map<TourTarget, Gap> gaps,
        Map<TourStep, String> failed,
        long untried) {
    /** Why a target is not covered. */
    public enum Gap {
        /** One of its moves has led to different states at different times. */
        UNSURE,
        /** One of its transitions failed on the game. */
        FAILED,
        /** No reliable path leads to it from the start. */
        NO_WAY,
        /** It would take another fresh world, and the game has only one. */
        NO_WORLD
    }
}
