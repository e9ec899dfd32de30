package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Evidence;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Status;

/** Observes an entity, and checks a condition with it as {@code it}. Not getting to see it is a failed check. */
public record Check(Operand<String> entity, Expression condition, boolean soft) implements Goal {

    @Override
    public Attempt start(Scope scope) {
        String id = entity.resolve(scope);
        Attempt looking = new ConfirmUnreachable(Travel.observe(Operand.of(id))).start(scope.needing(Evidence.LIGHT));
        return new Attempt() {
            @Override
            public Status tick() {
                Status status = looking.tick();
                if (status instanceof Status.Succeeded) {
                    return Verdicts.judge(scope.binding("it", new EntityRef(id)), condition, false, soft);
                }
                return status instanceof Status.Failed failed ? expire(failed.failure()) : status;
            }

            @Override
            public Status expire(Failure cause) {
                return Verdicts.fail(
                        scope,
                        soft,
                        scope.failure(Failure.Kind.CHECK, "did not get to see '" + id + "': " + cause.message()));
            }
        };
    }
}
