package dev.iv4xr.models.tour;

import java.util.List;
import java.util.Optional;

/** Tries a tour out on the game, which knows what a model does not: that a fire on the way burns, say. */
@FunctionalInterface
public interface TourValidator {
    /** Empty if it passed, or could not be tried. */
    Optional<FailedStep> play(List<TourStep> tour);

    /** @param stop the index of the one that failed */
    record FailedStep(int stop, String why) {}
}
