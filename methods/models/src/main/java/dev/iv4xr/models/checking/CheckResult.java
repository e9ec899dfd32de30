package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The model checker's verdict on one property. */
public sealed interface CheckResult {
    /** @param witness the path to the goal, for a reachability property */
    record Holds(@Nullable ModelRun witness) implements CheckResult {}

    /** @param counterexamples empty for a goal that no run reaches */
    record Violated(List<ModelRun> counterexamples) implements CheckResult {}

    /** The property holds, but only because a premise never does. */
    record Vacuous() implements CheckResult {}

    /** The verdict depends on a node whose exits are not all known. */
    record Unexplored(int node) implements CheckResult {}

    /** The verdict may depend on a condition whose value in this node is unknown. */
    record Unobserved(Expression condition, int node) implements CheckResult {}

    /** The product of the formula and the model exceeded the bound. */
    record TooLarge() implements CheckResult {}
}
