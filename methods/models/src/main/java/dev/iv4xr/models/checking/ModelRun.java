package dev.iv4xr.models.checking;

import dev.iv4xr.models.machine.StateGraph;
import java.util.List;
import java.util.stream.Stream;

/**
 * A run from the start.
 *
 * @param loop steps that follow, lead back to where they began, and are repeated for ever; or none
 */
public record ModelRun(List<StateGraph.Arc> steps, List<StateGraph.Arc> loop) {
    /** With the loop gone round once. */
    public List<StateGraph.Arc> once() {
        return Stream.concat(steps.stream(), loop.stream()).toList();
    }

    /** The node that it ends in. */
    public int end() {
        return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).to();
    }
}
