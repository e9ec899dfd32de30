package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.terrain.BlockageLog;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves to a target. It is disabled while the entity is unknown or there is no way, and finished on arrival. */
public record NavigateTo(Operand<MoveTarget> where) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        return new ActiveTactic() {
            private @Nullable MoveTarget moveTarget;
            private @Nullable NavigationTarget target;
            private @Nullable MovementDriver driver;
            private long chosenAt = -2;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                MoveTarget current = currentAim();
                target = current.target(scope);
                if (target == null) {
                    scope.noteDeadEnd(
                            new BlockageLog.DeadEnd(null, false, List.of(), current.describe(scope), false, false));
                    cycleState.obstructed(
                            Failure.Kind.UNREACHABLE, () -> scope.belief().describeUnknown(current.describe(scope)));
                    return TacticChoice.None.DISABLED;
                }
                if (driver == null) {
                    driver = new MovementDriver(
                            scope,
                            "navigate-to " + current.describe(scope),
                            way -> way.moveTo(() -> Objects.requireNonNull(target), scope));
                }
                TacticChoice choice = driver.choose(cycleState, noWay -> {
                    noWay.noteDeadEnd(scope, target, true, null);
                    cycleState.obstructed(
                            noWay.kind(),
                            () -> "cannot reach " + current.describe(scope)
                                    + noWay.explain("; no walkable ground leads near enough"));
                    return TacticChoice.None.DISABLED;
                });
                chosenAt = choice instanceof TacticChoice.Act ? scope.belief().cycle() : -2;
                return choice;
            }

            /** A computed target is kept while the movement goes on, and is evaluated again whenever it restarts. */
            private MoveTarget currentAim() {
                // An `unstuck` in between takes one cycle, which does not count as a restart.
                MoveTarget current = moveTarget != null && scope.belief().cycle() - chosenAt <= 2 && chosenAt >= 0
                        ? moveTarget
                        : where.resolve(scope);
                if (!current.equals(moveTarget)) {
                    driver = null;
                    if (current instanceof MoveTarget.OfEntity thing) {
                        scope.mentions().accept(thing.id());
                    }
                }
                moveTarget = current;
                return current;
            }

            @Override
            public boolean isBusy() {
                return chosenAt >= 0;
            }
        };
    }
}
