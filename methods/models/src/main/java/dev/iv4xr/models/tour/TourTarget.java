package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.ModelTransition;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that a suite must do at least once: be in a state, and take these steps from there.
 *
 * @param steps none, one check, one transition or two transitions
 */
public record TourTarget(int state, List<TourStep> steps) {
    static TourTarget of(ModelTransition... run) {
        return new TourTarget(
                run[0].from(), Stream.of(run).<TourStep>map(TourStep.Take::new).toList());
    }

    List<ModelTransition> run() {
        return steps.stream()
                .flatMap(tourStep ->
                        tourStep instanceof TourStep.Take take ? Stream.of(take.transition()) : Stream.empty())
                .toList();
    }
}
