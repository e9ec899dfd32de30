package dev.iv4xr.runner.driver;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.model.CausalLinks;
import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.StateAbstraction;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.coverage.MinCoverage;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.plan.TestScript;
import dev.iv4xr.specs.plan.TrackingSettings;
import dev.iv4xr.specs.written.ResultLocation;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loads, saves and reports the state model that one test infers. */
public final class ModelInference {
    /** So that a run that is killed loses little. */
    private static final long NANOS_BETWEEN_SAVES = 10_000_000_000L;

    public final StateModel model;

    private final TestContext context;
    private final SpecTemplate origin;
    private final ResultLocation location;
    private final @Nullable Path file;
    private long savedAt = System.nanoTime();

    /** @throws InvalidInputException if the file cannot be extended */
    public ModelInference(TestContext context, TestScript script, SpecTemplate origin) {
        location = context.location(script);
        this.context = context;
        this.origin = origin;
        TrackingSettings tracking = context.test().tracking();
        file = tracking.model();
        model = file == null
                ? new StateModel(ModelSnapshot.empty(
                        Objects.requireNonNullElse(tracking.abstraction(), StateAbstraction.DEFAULT)))
                : context.pool().models().open(file, origin, tracking.abstraction(), context.secrets());
        context.onInterruption(() -> {
            write(model.snapshot());
            save();
        });
    }

    /** Errors are ignored here. They recur in the last save, and are reported then. */
    public synchronized void saveNowAndThen() {
        if (System.nanoTime() - savedAt > NANOS_BETWEEN_SAVES) {
            save();
            savedAt = System.nanoTime();
        }
    }

    private Optional<Failure> save() {
        try {
            if (file != null) {
                context.pool().models().save(file, context.secrets());
            }
            return Optional.empty();
        } catch (InvalidInputException problem) {
            return Optional.of(Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT,
                    String.valueOf(problem.getMessage()),
                    context.test().source()));
        }
    }

    private void write(ModelSnapshot chart) {
        context.send(new Event.Document(
                "model", "model.json", new StoredModel(origin, chart).json(location, context.secrets())));
    }

    /** Saves the model, and adds its links and coverage to the result. */
    public TestResult conclude(TestResult result, GameCoverage coverage) {
        ModelSnapshot chart = model.snapshot();
        write(chart);
        coverage.maps().forEach(context::send);
        String dropped = chart.selfChanging().stream()
                .filter(fact -> chart.abstraction().names().contains(fact.property()))
                .limit(5)
                .map(EntityProperty::toString)
                .collect(Collectors.joining(", "));
        if (!dropped.isEmpty()) {
            context.warn("its model leaves out what changed with no interaction, though its abstraction names it: "
                    + dropped);
        }
        if (model.isFull()) {
            context.warn("the model is at its limit of 20,000 states; choose fewer properties for its 'abstraction'");
        }
        Map<String, Double> measures = new LinkedHashMap<>(coverage.measures());
        measures.put(MinCoverage.UNSEEN_EDGES, (double) coverage.unseenEdges());
        TestResult learned =
                result.plus(chart.start() < 0 ? List.of() : new CausalLinks(chart).links(), List.of(), measures);
        return save().map(learned::failing).orElse(learned);
    }
}
