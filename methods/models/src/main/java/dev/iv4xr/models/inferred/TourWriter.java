package dev.iv4xr.models.inferred;

import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.models.checkable.InferredModelSteps;
import dev.iv4xr.models.tour.TourStep;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.runner.written.OneLineSteps;
import dev.iv4xr.runner.written.SpecTemplate;
import dev.iv4xr.specs.language.JsonSchemas;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes tours as the tests of a spec, on the game that their model came from. */
final class TourWriter {
    private final ModelSnapshot snapshot;
    private final InferredModelSteps steps;
    private final SpecTemplate template;

    TourWriter(StoredModel model) {
        snapshot = model.snapshot();
        steps = new InferredModelSteps(model.origin());
        template = steps.template();
    }

    /** @param folder where the spec will be saved; null if that is not known */
    String spec(String name, List<List<TourStep>> tours, @Nullable Path folder) {
        List<Map<String, Object>> tests = IntStream.range(0, tours.size())
                .mapToObj(i -> template.test(
                        "tour " + (i + 1),
                        Map.of(
                                "goal",
                                tours.get(i).stream()
                                        .flatMap(tourStep -> steps(tourStep).stream())
                                        .toList())))
                .toList();
        return OneLineSteps.of(template.spec(name, tests, folder));
    }

    /** A spec with one test, in which each tour step is named by its index so that a failure can be traced to it. */
    String numbered(List<TourStep> tour) {
        List<Map<String, Object>> goal = IntStream.range(0, tour.size())
                .mapToObj(i -> JsonSchemas.of("seq", steps(tour.get(i)), "name", "stop " + i))
                .toList();
        return template.spec("rehearsal", List.of(template.test("tour", Map.of("goal", goal))), null);
    }

    private List<Object> steps(TourStep tourStep) {
        if (tourStep instanceof TourStep.Take take) {
            return steps.take(take.transition().action(), take.transition().refused());
        }
        if (tourStep instanceof TourStep.CheckValues checkValues) {
            Map<String, Object> values = snapshot.states()
                    .get(checkValues.state())
                    .values()
                    .entities()
                    .get(checkValues.entity());
            return List.of(InferredModelSteps.check(checkValues.entity(), Objects.requireNonNull(values)));
        }
        return List.of(InferredModelSteps.outOfReach(((TourStep.CheckUnreachable) tourStep).entity()));
    }
}
