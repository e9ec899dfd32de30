package dev.iv4xr.models.tour;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.models.generation.CoverageCriterion;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Plans tours and writes them as text: "0a1" takes a transition, "A?" checks an entity, and "X!" that it is unreachable. */
final class Plans {
    static final TourValidator PASSES = tour -> Optional.empty();

    private Plans() {}

    static TourPlan plan(ModelSnapshot chart, CoverageCriterion criterion) {
        return new TourPlanner(chart, criterion, 25, false).plan(PASSES);
    }

    static String text(TourStep stop) {
        if (stop instanceof TourStep.Take take) {
            ModelTransition step = take.transition();
            return step.from() + step.action().entity() + (step.refused() ? "" : step.to());
        }
        return stop instanceof TourStep.See see
                ? (see.entity().equals(EntityProperty.GAME) ? "$" : see.entity()) + "?"
                : ((TourStep.Miss) stop).entity() + "!";
    }

    static List<String> tours(TourPlan itinerary) {
        return itinerary.tours().stream()
                .map(tour -> tour.stream().map(Plans::text).collect(Collectors.joining(" ")))
                .toList();
    }

    /** A validator that fails a tour at the first step where the text of the steps so far matches. */
    static TourValidator failing(Predicate<String> soFar) {
        return tour -> {
            StringJoiner played = new StringJoiner(" ");
            for (int stop = 0; stop < tour.size(); stop++) {
                if (soFar.test(played.add(text(tour.get(stop))).toString())) {
                    return Optional.of(new TourValidator.FailedStep(stop, "it burns"));
                }
            }
            return Optional.empty();
        };
    }
}
