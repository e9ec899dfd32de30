package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Command;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Delays the start of a goal while the game is between scenes, because the belief is out of date then. */
public final class AfterLoading {
    private AfterLoading() {}

    /** For a goal that starts by evaluating an expression. */
    public static GoalAttempt start(GoalScope scope, Expression first, Supplier<GoalAttempt> begin) {
        return mustWait(scope, first) ? start(scope, begin) : begin.get();
    }

    /**
     * The world's properties are reported during loading too. An expression that reads only those need not wait if it
     * reads the phase or is already true.
     */
    static boolean mustWait(GoalScope scope, Expression expression) {
        if (!scope.belief().isLoading()) {
            return false;
        }
        Set<String> read = expression.worldOnly();
        return read.isEmpty()
                || !(read.contains("phase")
                        || (expression.read(scope) instanceof ExpressionResult.Value value
                                && value.value().equals(true)));
    }

    public static GoalAttempt start(GoalScope scope, Supplier<GoalAttempt> begin) {
        if (!scope.belief().isLoading()) {
            return begin.get();
        }
        return new GoalAttempt() {
            private @Nullable GoalAttempt begun;

            @Override
            public GoalStatus tick() {
                if (begun == null) {
                    if (scope.belief().isLoading()) {
                        return waiting(scope);
                    }
                    begun = begin.get();
                }
                return begun.tick();
            }
        };
    }

    public static GoalStatus waiting(GoalScope scope) {
        return GoalStatus.Acting.of(Command.IDLE, scope, "wait for the scene")
                .withPendingReason(() -> scope.belief().now().hasBody()
                        ? "the game is still loading"
                        : "the game still reports no view of the agent");
    }
}
