package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.navigation.GroundMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The result of evaluating an expression. */
public sealed interface ExpressionResult {

    /**
     * @param value a boolean, a long, a double, a string, an {@link EntityRef}, or a list or map of those
     * @param entities the ids of the entities whose state it depends on
     */
    record Value(Object value, Set<String> entities) implements ExpressionResult {}

    /**
     * The expression needs a fact about an entity that the agent has not observed.
     *
     * @param reason null if the entity itself has not been seen
     */
    record Unseen(String id, @Nullable String reason) implements ExpressionResult {
        public static Unseen route(String id, GroundMap.Reachability.Unknown reach) {
            return new Unseen(id, "it is not known whether '" + id + "' can be reached: " + reach.reason());
        }

        public String describe(Belief belief) {
            return reason == null ? belief.describeUnknown(id) : reason;
        }
    }

    /** The expression has a mistake, such as a misspelt property. */
    record Invalid(String message) implements ExpressionResult {}
}
