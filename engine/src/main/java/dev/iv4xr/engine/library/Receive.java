package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Message;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.goal.BlockingWait;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.goal.GoalStatus;
import org.jspecify.annotations.Nullable;

/**
 * Stands still until a message of this name has come, and takes it.
 *
 * @param from null for any sender
 */
public record Receive(String name, @Nullable Operand<String> from) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        String sender = from == null ? null : from.resolve(scope);
        String awaited = "'" + name + "'" + (sender == null ? "" : " from '" + sender + "'");
        return FailOnDeath.guard(scope, () -> {
            Message message = scope.agent().receive(name, sender);
            return message != null
                    ? GoalStatus.SUCCEEDED
                    : GoalStatus.Acting.idle(scope)
                            .withPendingReason(() -> "no " + awaited + " came")
                            .waiting(new BlockingWait(awaited, BlockingWait.Exit.NONE));
        });
    }
}
