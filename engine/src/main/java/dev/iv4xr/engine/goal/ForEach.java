package dev.iv4xr.engine.goal;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import java.util.Iterator;
import java.util.List;

/** Runs its goal for each item of a list that is evaluated when it starts. Fails as soon as one iteration fails. */
public record ForEach(Expression items, String name, boolean mayBeVacuous, Goal goal) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        return AfterLoading.start(scope, items, () -> rounds(scope));
    }

    private GoalAttempt rounds(GoalScope scope) {
        Object value = items.value(scope);
        if (!(value instanceof List<?> list)) {
            throw items.evaluationError(scope, "it gives " + value + ", not a list");
        }
        if (list.isEmpty() && !mayBeVacuous) {
            throw new TestHaltException(scope.failure(
                    Failure.Kind.VACUOUS,
                    "`" + items.text() + "` is empty, so nothing was tested; add may-be-vacuous: true if that is fine",
                    items));
        }
        Iterator<?> rest = list.iterator();
        return new GoalLoop(() -> {
            if (!rest.hasNext()) {
                return null;
            }
            GoalLoop.count(scope);
            Object item = rest.next();
            return new NamedGoal(name + " = " + item, null, null, goal).start(scope.binding(name, item));
        });
    }
}
