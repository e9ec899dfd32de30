package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;

/** Succeeds when the connector has done one of its own actions. */
public record CustomAction(Operand<Command.Custom> action) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        Command.Custom command = action.resolve(scope);
        return CommandDelivery.send(scope, "the action '" + command.name() + "'", Operand.of(command));
    }
}
