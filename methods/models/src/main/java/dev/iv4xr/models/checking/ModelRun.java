package dev.iv4xr.models.checking;

import dev.iv4xr.models.machine.StateGraph;
import java.util.List;
import java.util.stream.Stream;

/**
 * A path from a model's start, which serves as a witness or counterexample.
 *
 * @param loop a cycle that follows the steps and repeats for ever; empty if the run is finite
 */
public record ModelRun(List<StateGraph.Arc> steps, List<StateGraph.Arc> loop) {
    /** The steps, followed by the loop once. */
    public List<StateGraph.Arc> once() {
        return Stream.concat(steps.stream(), loop.stream()).toList();
    }

    /** The node that the steps end in. */
    public int end() {
        return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).to();
    }
}
