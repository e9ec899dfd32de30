package dev.iv4xr.models.inferred;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.models.tour.TourStep;
import dev.iv4xr.models.tour.TourValidator;
import dev.iv4xr.runner.TestRun;
import dev.iv4xr.runner.context.GamePool;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.SpecPlanner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Validates each tour by playing it on the game, as {@code iv4xr run} would. */
final class GameTourValidator implements TourValidator, AutoCloseable {
    private static final Pattern STEP_NAME = Pattern.compile("stop (\\d+)");

    private final TourWriter writer;
    private final SpecPlanner planner;
    private final GamePool pool = new GamePool();
    private @Nullable String obstacle;

    GameTourValidator(TourWriter writer, SpecPlanner planner) {
        this.writer = writer;
        this.planner = planner;
    }

    /** The reason why some tours could not be played; empty if all could. */
    Optional<String> obstacle() {
        return Optional.ofNullable(obstacle);
    }

    @Override
    public Optional<FailedStep> play(List<TourStep> tour) {
        if (obstacle != null || tour.isEmpty()) {
            return Optional.empty();
        }
        SpecPlan plan = planner.plan(Path.of("rehearsal.yaml"), writer.numbered(tour));
        if (plan.secrets().missingValue().isPresent()) {
            obstacle = "it needs a secret param";
            return Optional.empty();
        }
        if (!plan.isValid()) {
            obstacle = plan.diagnostics().stream()
                    .filter(Diagnostic::fatal)
                    .findFirst()
                    .orElseThrow()
                    .message();
            return Optional.empty();
        }
        TestResult result = new TestRun(plan.tests().get(0), 1, pool, plan.secrets(), event -> {})
                .run()
                .result();
        return result.failures().stream().findFirst().flatMap(this::failedStep);
    }

    private Optional<FailedStep> failedStep(Failure failure) {
        Matcher tourStep = STEP_NAME.matcher(
                failure.goals().isEmpty() ? "" : failure.goals().get(0));
        String why = FailureText.headline(failure);
        if (!tourStep.matches() || failure.kind() == Failure.Kind.ENVIRONMENT) {
            obstacle = why;
            return Optional.empty();
        }
        return Optional.of(new FailedStep(Integer.parseInt(tourStep.group(1)), why));
    }

    @Override
    public void close() {
        pool.close();
    }
}
