package dev.iv4xr.specs.tour;

import dev.iv4xr.engine.generation.Criterion;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.Transition;
import dev.iv4xr.engine.tour.Itinerary;
import dev.iv4xr.engine.tour.Stop;
import dev.iv4xr.engine.tour.TourPlanner;
import dev.iv4xr.specs.checking.Subject;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.model.StoredModel;
import dev.iv4xr.specs.plan.Planner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A spec that covers an inferred model.
 *
 * @param notes lines on what it covers, and on what it does not
 * @param contradicted whether it leaves something out that fails on the game, which may be a bug there
 * @param rehearsed whether all its tests have passed on the game
 */
public record InferredSuite(String spec, List<String> notes, boolean contradicted, boolean rehearsed) {
    /**
     * @param longest the actions after which a test looks for no more to cover
     * @param planner to try the tests out on the game with; null to leave the game alone
     * @param folder where the spec will lie; null if that is not known
     * @throws Mistake if the model is too large, or gives no test
     */
    public static InferredSuite of(
            StoredModel model, Criterion criterion, int longest, @Nullable Planner planner, @Nullable Path folder) {
        if (model.chart().start() < 0) {
            throw new Mistake(null, "the model has no states");
        }
        String unit = criterion.name().toLowerCase(Locale.ROOT);
        boolean oneWorld =
                model.origin().file().get("sut") instanceof Map<?, ?> sut && Objects.equals(sut.get("fresh"), false);
        TourPlanner tours = new TourPlanner(model.chart(), criterion, longest, oneWorld);
        if (tours.isTooLarge()) {
            throw new Mistake(
                    null,
                    "the model has more " + unit + " than the limit of " + TourPlanner.MOST_AIMS
                            + "; choose another --cover");
        }
        TourWriter writer = new TourWriter(model);
        Optional<String> untested = Optional.of(oneWorld ? "it has only one world" : "as was asked");
        Itinerary suite;
        if (planner == null || oneWorld) {
            suite = tours.plan(tour -> Optional.empty());
        } else {
            try (GameRehearser rehearser = new GameRehearser(writer, planner)) {
                suite = tours.plan(rehearser);
                untested = rehearser.obstacle();
            }
        }
        List<String> notes = new ArrayList<>(gaps(suite));
        if (suite.failed().size() >= TourPlanner.MOST_FAILED) {
            throw new Mistake(
                    null,
                    "the game does not play as its model says, so infer that anew; the first of "
                            + TourPlanner.MOST_FAILED + " steps " + notes.get(0));
        }
        if (suite.tours().isEmpty() || suite.gaps().size() == suite.aims()) {
            throw new Mistake(
                    null,
                    "there is no test to write, as no run covers any of the model's " + unit
                            + (notes.isEmpty() ? "" : "; " + notes.get(0)));
        }
        untested.ifPresent(why -> notes.add("not confirmed, as it was not tried on the game: " + why));
        long actions = suite.tours().stream()
                .flatMap(List::stream)
                .filter(Stop.Take.class::isInstance)
                .count();
        notes.add(Subject.count(suite.tours().size(), "test") + " of " + Subject.count(actions, "action") + " in all: "
                + (suite.aims() - suite.gaps().size()) + " of " + suite.aims() + " " + unit + " covered.");
        return new InferredSuite(
                writer.spec("the " + unit + " of an inferred model", suite.tours(), folder),
                notes,
                !suite.failed().isEmpty(),
                untested.isEmpty());
    }

    private static List<String> gaps(Itinerary suite) {
        List<String> lines = new ArrayList<>();
        suite.failed()
                .forEach((stop, why) -> lines.add("left out, as it fails on the game: in state " + state(stop) + ", "
                        + words(stop) + ": " + why));
        suite.gaps()
                .forEach((aim, gap) -> lines.add("not covered: state " + aim.state()
                        + aim.stops().stream().map(stop -> ", " + words(stop)).collect(Collectors.joining()) + ": "
                        + words(gap)));
        if (suite.untried() > 0) {
            lines.add("not in the model: " + Subject.count(suite.untried(), "interaction")
                    + " on offer in some state, and never tried there");
        }
        return lines;
    }

    private static int state(Stop stop) {
        if (stop instanceof Stop.Take take) {
            return take.transition().from();
        }
        return stop instanceof Stop.See see ? see.state() : ((Stop.Miss) stop).state();
    }

    private static String words(Stop stop) {
        if (stop instanceof Stop.Take take) {
            Transition transition = take.transition();
            return transition.deed().label() + (transition.refused() ? " refused" : " to state " + transition.to());
        }
        if (stop instanceof Stop.See see) {
            return "the check of " + (see.entity().equals(Fact.GAME) ? "the world" : see.entity());
        }
        return "that " + ((Stop.Miss) stop).entity() + " is out of reach";
    }

    private static String words(Itinerary.Gap gap) {
        return switch (gap) {
            case UNSURE -> "the same action has had different outcomes";
            case FAILED -> "it fails on the game";
            case NO_WAY -> "no sure way leads there from the start";
            case NO_WORLD -> "it needs a fresh world, and the game has only one";
        };
    }
}
