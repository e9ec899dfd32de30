package dev.iv4xr.engine.agent;

import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.event.Failure;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A formula over an agent's belief. The language that it is written in is not the engine's concern. */
public interface Expression {

    ExpressionResult read(GoalScope scope);

    /** The values that it sees now, each as "name = value". */
    List<String> explain(GoalScope scope);

    String text();

    @Nullable
    Source source();

    /** Its value; an entity not yet seen stops the test. */
    default Object value(GoalScope scope) {
        ExpressionResult result = read(scope);
        if (result instanceof ExpressionResult.Value value) {
            return value.value();
        }
        throw halt(scope, result);
    }

    /** The members of {@code world} that it reads, if it reads nothing else of the game; otherwise empty. */
    default Set<String> worldOnly() {
        return Set.of();
    }

    /** Whether a trace column with this expression gets a heatmap of its own. */
    default boolean hasOwnHeatmap() {
        return false;
    }

    /** Its value, which must be a finite number; an entity not yet seen stops the test. */
    default double number(GoalScope scope) {
        Object value = value(scope);
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw evaluationError(scope, "it gives " + value + ", not a finite number");
    }

    /** Whether it holds; an entity not yet seen stops the test. */
    default boolean holds(GoalScope scope) {
        return truth(scope, value(scope));
    }

    /** Whether it holds, as a guard: it is false while it is about an entity not yet seen. */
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

    /** Stops the test for a reading that has no value. */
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
