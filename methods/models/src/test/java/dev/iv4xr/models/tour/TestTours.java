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

/**
 * Plans tours and writes them as text: "0a1" takes a transition, "A?" checks an entity, and "X!" that it is
 * unreachable.
 */
final class TestTours {
    static final TourValidator PASSES = tour -> Optional.empty();

    private TestTours() {}

    static TourPlan plan(ModelSnapshot snapshot, CoverageCriterion criterion) {
        return new TourPlanner(snapshot, criterion, 25, false).plan(PASSES);
    }

    static String text(TourStep tourStep) {
        if (tourStep instanceof TourStep.Take take) {
            ModelTransition step = take.transition();
            return step.from() + step.action().entity() + (step.refused() ? "" : step.to());
        }
        return tourStep instanceof TourStep.CheckValues checkValues
                ? (checkValues.entity().equals(EntityProperty.GAME) ? "$" : checkValues.entity()) + "?"
                : ((TourStep.CheckUnreachable) tourStep).entity() + "!";
    }

    static List<String> tours(TourPlan plan) {
        return plan.tours().stream()
                .map(tour -> tour.stream().map(TestTours::text).collect(Collectors.joining(" ")))
                .toList();
    }

    /** A validator that fails a tour at the first step where the text of the steps so far matches. */
    static TourValidator failing(Predicate<String> soFar) {
        return tour -> {
            StringJoiner played = new StringJoiner(" ");
            for (int tourStep = 0; tourStep < tour.size(); tourStep++) {
                if (soFar.test(played.add(text(tour.get(tourStep))).toString())) {
                    return Optional.of(new TourValidator.FailedStep(tourStep, "it burns"));
                }
            }
            return Optional.empty();
        };
    }
}
