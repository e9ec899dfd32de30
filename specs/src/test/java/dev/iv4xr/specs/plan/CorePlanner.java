package dev.iv4xr.specs.plan;

import dev.iv4xr.labsim.LabSimConnector;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A planner that knows the simulator, and no testing method. */
final class CorePlanner {
    static final SpecPlanner PLANNER =
            new SpecPlanner(List.of(new LabSimConnector()), List.of(), (file, abstraction) -> {}, Map.of());

    private CorePlanner() {}

    static SpecPlan plan(Path path) {
        return PLANNER.plan(List.of(path), Map.of());
    }
}
