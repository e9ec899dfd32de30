package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.AgentLog;
import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.ExpressionResult;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.TestHaltException;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.GoalStatus;

/** Evaluates a check and records the result. A failed check stops the test, unless it is soft. */
final class CheckEvaluator {

    private CheckEvaluator() {}

    static GoalStatus evaluate(GoalScope scope, Expression condition, boolean mayRemember, boolean soft) {
        scope.agent().vacuityWarnings().judged(condition);
        ExpressionResult result = condition.read(scope);
        if (result instanceof ExpressionResult.Unseen unseen) {
            return fail(
                    scope,
                    soft,
                    scope.failure(
                                    Failure.Kind.CHECK,
                                    "cannot check `" + condition.text() + "`: " + unseen.describe(scope.belief()),
                                    condition)
                            .asUnanswered());
        }
        if (!(result instanceof ExpressionResult.Value value)) {
            return fail(scope, false, condition.halt(scope, result).failure());
        }
        boolean holds = condition.truth(scope, value.value());
        for (String id : value.entities()) {
            if (!mayRemember && !scope.belief().seenSinceInteraction(id)) {
                String message = "cannot check `" + condition.text() + "`: '" + id
                        + "' has not been seen since the last interaction; observe it first";
                return fail(
                        scope,
                        soft,
                        scope.failure(Failure.Kind.CHECK, message + ", or assert with remembered: true", condition)
                                .asUnanswered());
            }
        }
        if (!holds) {
            String subject = scope.bindings().get("it") instanceof EntityRef it ? " for " + it.id() : "";
            return fail(
                    scope,
                    soft,
                    scope.failure(Failure.Kind.CHECK, "`" + condition.text() + "` is false" + subject, condition));
        }
        scope.log().checkPassed(scope.frame().label());
        return GoalStatus.SUCCEEDED;
    }

    static GoalStatus fail(GoalScope scope, boolean soft, Failure failure) {
        AgentLog log = scope.log();
        log.checkFailed(scope.frame().label(), failure);
        if (!soft) {
            throw new TestHaltException(failure);
        }
        log.failLater(failure);
        return GoalStatus.EXCUSED;
    }
}
