package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalAttempt;
import dev.iv4xr.engine.world.Vec3;

/** Clicks where the screen shows a point of the world. */
public record ClickPoint(Operand<Vec3> point, boolean secondary) implements Goal {
    @Override
    public GoalAttempt start(GoalScope scope) {
        return CommandDelivery.send(
                scope, "the click", unused -> new Command.ClickAt(point.resolve(scope), secondary, false));
    }
}
