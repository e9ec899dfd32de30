package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.FailOnDeath;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.tactic.Achieve;
import dev.iv4xr.engine.tactic.PriorityTactic;
import dev.iv4xr.engine.tactic.Tactic;
import dev.iv4xr.engine.tactic.TacticActions;

/** Succeeds when the connector has done one of its own actions. */
public record CustomAction(Operand<Command.Custom> action) implements Goal {

    @Override
    public GoalAttempt start(GoalScope scope) {
        Command.Custom command = action.resolve(scope);
        CommandDelivery delivery = new CommandDelivery(scope, "the action '" + command.name() + "'");
        Tactic tactic = PriorityTactic.of(
                unused -> cycleState -> delivery.giveUp(), TacticActions.act(Operand.of(command), delivery::receive));
        return FailOnDeath.guard(scope, new Achieve(unused -> delivery.isDone(), tactic).start(scope));
    }
}
