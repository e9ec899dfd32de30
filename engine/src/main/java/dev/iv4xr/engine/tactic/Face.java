package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import java.util.Objects;

/** Turns the agent toward a target that it knows. It is finished once the agent faces it. */
public record Face(Operand<MoveTarget> where, Runnable whenFinished) implements Tactic {
    @Override
    public ActiveTactic start(GoalScope scope) {
        MoveTarget moveTarget = where.resolve(scope);
        MovementDriver driver = new MovementDriver(
                scope,
                "face " + moveTarget.describe(scope),
                way -> way.face(
                        () -> Objects.requireNonNull(moveTarget.target(scope)).point(), scope));
        return cycleState -> {
            if (moveTarget.target(scope) == null) {
                cycleState.obstructed(
                        Failure.Kind.INCONCLUSIVE, () -> scope.belief().describeUnknown(moveTarget.describe(scope)));
                return TacticChoice.None.DISABLED;
            }
            if (scope.belief().now().isInScene() && scope.belief().now().self().facing() == null) {
                return new TacticChoice.GiveUp(scope.failure(
                        Failure.Kind.INCONCLUSIVE, "the game does not report which way the agent is facing"));
            }
            TacticChoice choice = driver.choose(cycleState, noWay -> {
                cycleState.obstructed(
                        Failure.Kind.INCONCLUSIVE,
                        () -> "cannot face " + moveTarget.describe(scope) + noWay.explain(""));
                return TacticChoice.None.DISABLED;
            });
            if (choice == TacticChoice.None.FINISHED) {
                whenFinished.run();
            }
            return choice;
        };
    }
}
