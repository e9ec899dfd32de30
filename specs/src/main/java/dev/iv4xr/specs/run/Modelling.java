package dev.iv4xr.specs.run;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.exploration.Coverage;
import dev.iv4xr.engine.model.Abstraction;
import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Fact;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Wiring;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.model.StoredModel;
import dev.iv4xr.specs.plan.Script;
import dev.iv4xr.specs.plan.Tracking;
import dev.iv4xr.specs.written.Placement;
import dev.iv4xr.specs.written.Template;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The model that one test infers, from its file and back to it. */
final class Modelling {
    /** So that a run that is killed loses little. */
    private static final long NANOS_BETWEEN_SAVES = 10_000_000_000L;

    final StateModel model;

    private final Stage stage;
    private final Template origin;
    private final Placement placement;
    private final @Nullable Path file;
    private long savedAt = System.nanoTime();

    /** @throws Mistake if the file cannot be extended */
    Modelling(Stage stage, Script script, Template origin) {
        placement = stage.placement(script);
        this.stage = stage;
        this.origin = origin;
        Tracking tracking = stage.test().tracking();
        file = tracking.model();
        model = file == null
                ? new StateModel(Chart.empty(Objects.requireNonNullElse(tracking.abstraction(), Abstraction.USUAL)))
                : stage.games().models().open(file, origin, tracking.abstraction(), stage.secrets());
        stage.onInterruption(() -> {
            write(model.chart());
            save();
        });
    }

    /** What goes wrong here will again at the end, and is reported then. */
    synchronized void saveNowAndThen() {
        if (System.nanoTime() - savedAt > NANOS_BETWEEN_SAVES) {
            save();
            savedAt = System.nanoTime();
        }
    }

    private Optional<Failure> save() {
        try {
            if (file != null) {
                stage.games().models().save(file, stage.secrets());
            }
            return Optional.empty();
        } catch (Mistake problem) {
            return Optional.of(Failure.outsideGame(
                    Failure.Kind.ENVIRONMENT,
                    String.valueOf(problem.getMessage()),
                    stage.test().source()));
        }
    }

    private void write(Chart chart) {
        stage.send(new Event.Document(
                "model", "model.json", new StoredModel(origin, chart).json(placement, stage.secrets())));
    }

    /** Writes the model, and adds to a result what it shows. */
    Result conclude(Result result, Coverage coverage) {
        Chart chart = model.chart();
        write(chart);
        coverage.maps().forEach(stage::send);
        String dropped = chart.restless().stream()
                .filter(fact -> chart.abstraction().names().contains(fact.property()))
                .limit(5)
                .map(Fact::toString)
                .collect(Collectors.joining(", "));
        if (!dropped.isEmpty()) {
            stage.warn("its model leaves out what changed with no interaction, though its abstraction names it: "
                    + dropped);
        }
        if (model.isFull()) {
            stage.warn("the model is at its limit of 20,000 states; choose fewer properties for its 'abstraction'");
        }
        Map<String, Double> measures = new LinkedHashMap<>(coverage.measures());
        measures.put(MinCoverage.UNSEEN_EDGES, (double) coverage.unseenEdges());
        Result learned = result.plus(chart.start() < 0 ? List.of() : new Wiring(chart).links(), List.of(), measures);
        return save().map(learned::failing).orElse(learned);
    }
}
