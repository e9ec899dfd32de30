package dev.iv4xr.models.checkable;

import dev.iv4xr.engine.model.EntityProperty;
import dev.iv4xr.engine.model.NavigableState;
import dev.iv4xr.specs.written.PlainYaml;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Collects the spec steps that confirm on the game the values that conditions read in one state of an inferred model.
 */
final class ConfirmationSteps implements InferredStateConditions.Listener {
    private final NavigableState state;
    private final Set<Object> checks = new LinkedHashSet<>();
    private final Set<Object> walks = new LinkedHashSet<>();

    ConfirmationSteps(NavigableState state) {
        this.state = state;
    }

    List<Object> checks() {
        return List.copyOf(checks);
    }

    /** These steps may leave the state, so they belong at the end of a test. */
    List<Object> walks() {
        return List.copyOf(walks);
    }

    /** Only what was visible in this state can be checked again. */
    @Override
    public void read(EntityProperty property) {
        Object value = state.values().get(property);
        if (value != null) {
            checks.add(InferredModelSteps.check(property.entity(), Map.of(property.property(), value)));
        }
    }

    @Override
    public void asked(String function, String id, boolean answer) {
        if (answer) {
            walks.add(Map.of(function.equals("seen") ? "observe" : "approach", PlainYaml.text(id)));
        } else if (function.equals("reachable")) {
            walks.add(InferredModelSteps.outOfReach(id));
        }
    }
}
