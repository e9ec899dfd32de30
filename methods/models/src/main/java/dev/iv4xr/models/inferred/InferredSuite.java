package dev.iv4xr.models.inferred;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.models.checkable.CheckableModel;
import dev.iv4xr.models.generation.CoverageCriterion;
import dev.iv4xr.models.tour.TourPlan;
import dev.iv4xr.models.tour.TourPlanner;
import dev.iv4xr.models.tour.TourStep;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.SpecPlanner;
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
 * Generates and holds a spec that covers an inferred model.
 *
 * @param notes lines that say what it covers and what it does not
 * @param contradicted whether it leaves out a step that fails on the game, which may be a bug there
 * @param validated whether all its tests have passed on the game
 */
public record InferredSuite(String spec, List<String> notes, boolean contradicted, boolean validated) {
    /**
     * @param longest the number of actions after which a test looks for no more to cover
     * @param planner used to play the tests on the game; null to skip that
     * @param folder where the spec will be saved; null if that is not known
     * @throws InvalidInputException if the model is too large, or gives no test
     */
    public static InferredSuite of(
            StoredModel model,
            CoverageCriterion criterion,
            int longest,
            @Nullable SpecPlanner planner,
            @Nullable Path folder) {
        if (model.snapshot().start() < 0) {
            throw new InvalidInputException(null, "the model has no states");
        }
        String unit = criterion.name().toLowerCase(Locale.ROOT);
        boolean oneWorld =
                model.origin().file().get("sut") instanceof Map<?, ?> sut && Objects.equals(sut.get("fresh"), false);
        TourPlanner tours = new TourPlanner(model.snapshot(), criterion, longest, oneWorld);
        if (tours.isTooLarge()) {
            throw new InvalidInputException(
                    null,
                    "the model has more " + unit + " than the limit of " + TourPlanner.MAX_TARGETS
                            + "; choose another --cover");
        }
        TourWriter writer = new TourWriter(model);
        Optional<String> untested = Optional.of(oneWorld ? "it has only one world" : "as was asked");
        TourPlan suite;
        if (planner == null || oneWorld) {
            suite = tours.plan(tour -> Optional.empty());
        } else {
            try (GameTourValidator validator = new GameTourValidator(writer, planner)) {
                suite = tours.plan(validator);
                untested = validator.obstacle();
            }
        }
        List<String> notes = new ArrayList<>(gaps(suite));
        if (suite.failed().size() >= TourPlanner.MAX_FAILED) {
            throw new InvalidInputException(
                    null,
                    "the game does not play as its model says, so infer that anew; the first of "
                            + TourPlanner.MAX_FAILED + " steps " + notes.get(0));
        }
        if (suite.tours().isEmpty() || suite.gaps().size() == suite.targets()) {
            throw new InvalidInputException(
                    null,
                    "there is no test to write, as no run covers any of the model's " + unit
                            + (notes.isEmpty() ? "" : "; " + notes.get(0)));
        }
        untested.ifPresent(why -> notes.add("not confirmed, as it was not tried on the game: " + why));
        long actions = suite.tours().stream()
                .flatMap(List::stream)
                .filter(TourStep.Take.class::isInstance)
                .count();
        notes.add(CheckableModel.count(suite.tours().size(), "test") + " of " + CheckableModel.count(actions, "action")
                + " in all: " + (suite.targets() - suite.gaps().size()) + " of " + suite.targets() + " " + unit
                + " covered.");
        return new InferredSuite(
                writer.spec("the " + unit + " of an inferred model", suite.tours(), folder),
                notes,
                !suite.failed().isEmpty(),
                untested.isEmpty());
    }

    private static List<String> gaps(TourPlan suite) {
        List<String> lines = new ArrayList<>();
        suite.failed()
                .forEach((tourStep, why) -> lines.add("left out, as it fails on the game: in state " + state(tourStep)
                        + ", " + words(tourStep) + ": " + why));
        suite.gaps()
                .forEach((target, gap) -> lines.add("not covered: state " + target.state()
                        + target.steps().stream()
                                .map(tourStep -> ", " + words(tourStep))
                                .collect(Collectors.joining()) + ": "
                        + words(gap)));
        if (suite.untried() > 0) {
            lines.add("not in the model: " + CheckableModel.count(suite.untried(), "interaction")
                    + " on offer in some state, and never tried there");
        }
        return lines;
    }

    private static int state(TourStep tourStep) {
        if (tourStep instanceof TourStep.Take take) {
            return take.transition().from();
        }
        return tourStep instanceof TourStep.CheckValues checkValues
                ? checkValues.state()
                : ((TourStep.CheckUnreachable) tourStep).state();
    }

    private static String words(TourStep tourStep) {
        if (tourStep instanceof TourStep.Take take) {
            ModelTransition transition = take.transition();
            return transition.action().label() + (transition.refused() ? " refused" : " to state " + transition.to());
        }
        if (tourStep instanceof TourStep.CheckValues checkValues) {
            return "the check of "
                    + (checkValues.entity().equals(EntityProperty.GAME) ? "the world" : checkValues.entity());
        }
        return "that " + ((TourStep.CheckUnreachable) tourStep).entity() + " is out of reach";
    }

    private static String words(TourPlan.Gap gap) {
        return switch (gap) {
            case UNSURE -> "the same action has had different outcomes";
            case FAILED -> "it fails on the game";
            case NO_WAY -> "no sure way leads there from the start";
            case NO_WORLD -> "it needs a fresh world, and the game has only one";
        };
    }
}
