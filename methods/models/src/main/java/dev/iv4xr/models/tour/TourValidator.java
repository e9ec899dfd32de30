package dev.iv4xr.models.tour;

import java.util.List;
import java.util.Optional;

/** Tries a tour on the game, which may reveal what the model does not know, such as a fire on the path. */
@FunctionalInterface
public interface TourValidator {
    /** Empty if the tour passed, or could not be played. */
    Optional<FailedStep> play(List<TourStep> tour);

    /** @param index the position of the failed step in the tour */
    record FailedStep(int index, String why) {}
}
