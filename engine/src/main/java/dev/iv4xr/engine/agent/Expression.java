package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A formula over an agent's belief. The engine does not know which language it is written in. */
public interface Expression {

    ExpressionResult read(GoalScope scope);

    /** The values that it reads, each as "name = value", for use in a failure message. */
    List<String> explain(GoalScope scope);

    String text();

    @Nullable
    Source source();

    /** Evaluates it. The test stops if it refers to an entity that has not been seen. */
    default Object value(GoalScope scope) {
        ExpressionResult result = read(scope);
        if (result instanceof ExpressionResult.Value value) {
            return value.value();
        }
        throw halt(scope, result);
    }

    /** The members of {@code world} that it reads. Empty if it also reads anything else of the game. */
    default Set<String> worldOnly() {
        return Set.of();
    }

    /** Whether it asks what the screen shows, or whether the agent is alive. */
    default boolean readsScreen() {
        return false;
    }

    /** Whether a trace column with this expression gets a heatmap of its own. */
    default boolean hasOwnHeatmap() {
        return false;
    }

    /** As {@link #value}, but the result must be a finite number. */
    default double number(GoalScope scope) {
        Object value = value(scope);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw evaluationError(scope, "it gives " + value + ", not a finite number");
    }

    /** As {@link #value}, but the result must be a boolean. */
    default boolean holds(GoalScope scope) {
        return truth(scope, value(scope));
    }

    /** As {@link #holds}, but false if it refers to an entity that has not been seen. Guards use this. */
    default boolean holdsIfSeen(GoalScope scope) {
        ExpressionResult result = read(scope);
        if (result instanceof ExpressionResult.Unseen unseen) {
            scope.mentions().accept(unseen.id());
            return false;
        }
        if (result instanceof ExpressionResult.Value value) {
            return truth(scope, value.value());
        }
        throw halt(scope, result);
    }

    default boolean truth(GoalScope scope, Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw evaluationError(scope, "it gives " + value + ", not true or false");
    }

    /** The exception that stops the test for a result that has no value. */
    default TestHaltException halt(GoalScope scope, ExpressionResult result) {
        return evaluationError(
                scope,
                result instanceof ExpressionResult.Unseen unseen
                        ? unseen.describe(scope.belief())
                        : ((ExpressionResult.Invalid) result).message());
    }

    default TestHaltException evaluationError(GoalScope scope, String problem) {
        return new TestHaltException(
                scope.failure(Failure.Kind.CHECK, "cannot work out `" + text() + "`: " + problem, this)
                        .asUnanswered());
    }
}
