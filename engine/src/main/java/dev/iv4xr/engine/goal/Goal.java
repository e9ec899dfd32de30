package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import java.util.Map;
import java.util.function.Consumer;

/** A task for an agent. It is immutable; starting it creates the {@link GoalAttempt} that holds the state. */
@FunctionalInterface
public interface Goal {
    Goal SUCCEED = scope -> () -> GoalStatus.SUCCEEDED;

    GoalAttempt start(GoalScope scope);

    static Goal fail(String message) {
        return scope -> () -> new GoalStatus.Failed(scope.failure(Failure.Kind.GOAL, message));
    }

    /** A goal that runs some code, takes no game time, and succeeds. */
    static Goal run(Consumer<GoalScope> code) {
        return scope -> () -> {
            code.accept(scope);
            return GoalStatus.SUCCEEDED;
        };
    }

    /** Sets variables in the order given, so that a later one may use an earlier one. */
    static Goal set(Map<String, Expression> assignments) {
        return run(
                scope -> assignments.forEach((name, expression) -> scope.agent().set(name, expression.value(scope))));
    }
}
