package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.EvidenceLevel;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;

/**
 * Observes an entity, and checks a condition with the entity as {@code it}. The check fails if the entity cannot be
 * seen.
 */
public record Check(Operand<String> entity, Expression condition, boolean soft) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        ObserveAttempt looking = new ObserveAttempt(entity, scope.withEvidence(EvidenceLevel.LIGHT));
        return new GoalAttempt() {
            @Override
            public GoalStatus tick() {
                GoalStatus status = looking.tick();
                if (status instanceof GoalStatus.Succeeded) {
                    return CheckEvaluator.evaluate(
                            scope.binding("it", new EntityRef(looking.seen())), condition, false, soft);
                }
                return status instanceof GoalStatus.Failed failed ? expire(failed.failure()) : status;
            }

            @Override
            public GoalStatus expire(Failure cause) {
                return CheckEvaluator.fail(
                        scope,
                        soft,
                        scope.failure(
                                Failure.Kind.CHECK, "did not get to see " + looking.sought() + ": " + cause.message()));
            }
        };
    }
}
