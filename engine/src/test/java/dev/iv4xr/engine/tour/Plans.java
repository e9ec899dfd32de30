package dev.iv4xr.engine.tour;

import dev.iv4xr.engine.generation.Criterion;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.Transition;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Tours as text: "0a1" takes a transition, "A?" checks an entity, and "X!" that there is no way to it. */
final class Plans {
    static final Rehearser PASSES = tour -> Optional.empty();

    private Plans() {}

    static Itinerary plan(Chart chart, Criterion criterion) {
        return new TourPlanner(chart, criterion, 25, false).plan(PASSES);
    }

    static String text(Stop stop) {
        if (stop instanceof Stop.Take take) {
            Transition step = take.transition();
            return step.from() + step.deed().entity() + (step.refused() ? "" : step.to());
        }
        return stop instanceof Stop.See see
                ? (see.entity().equals(Fact.GAME) ? "$" : see.entity()) + "?"
                : ((Stop.Miss) stop).entity() + "!";
    }

    static List<String> tours(Itinerary itinerary) {
        return itinerary.tours().stream()
                .map(tour -> tour.stream().map(Plans::text).collect(Collectors.joining(" ")))
                .toList();
    }

    /** A game on which a tour fails at the first stop that passes a test, with all the stops before it. */
    static Rehearser failing(Predicate<String> soFar) {
        return tour -> {
            StringJoiner played = new StringJoiner(" ");
            for (int stop = 0; stop < tour.size(); stop++) {
                if (soFar.test(played.add(text(tour.get(stop))).toString())) {
                    return Optional.of(new Rehearser.Flop(stop, "it burns"));
                }
            }
            return Optional.empty();
        };
    }
}
