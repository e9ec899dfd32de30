package dev.iv4xr.models.checking;

import dev.iv4xr.engine.agent.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the checker says to a question. */
public sealed interface CheckResult {
    /** @param witness the way to a goal that is reachable */
    record Holds(@Nullable ModelRun witness) implements CheckResult {}

    /** @param counterexamples none for a goal that no run gets to */
    record Violated(List<ModelRun> counterexamples) implements CheckResult {}

    /** It holds, but only because a premise never does. */
    record Vacuous() implements CheckResult {}

    /** It depends on what can be done in a node, and not all of that is known. */
    record Unexplored(int node) implements CheckResult {}

    /** It may depend on a condition in a node where that is unknown. */
    record Unobserved(Expression condition, int node) implements CheckResult {}

    /** The search of the formula and the model together hit its bound. */
    record TooLarge() implements CheckResult {}
}
