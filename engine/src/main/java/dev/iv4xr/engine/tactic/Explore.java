package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.world.Vec3;
import java.util.function.Predicate;

/** Moves to reachable places that the agent has not seen. It is finished while there is no such place. */
public record Explore(Predicate<Vec3> wanted, Runnable whenFinished) implements Tactic {
    public static final Explore ACTION = new Explore(anywhere -> true, () -> {});

    @Override
    public ActiveTactic start(GoalScope scope) {
        MovementDriver driver = new MovementDriver(scope, "explore", way -> way.explore(wanted, scope));
        return new ActiveTactic() {
            @Override
            public TacticChoice choose(CycleState cycleState) {
                return driver.choose(cycleState, noWay -> {
                    noWay.noteDeadEnd(scope, null, false, null);
                    cycleState.obstructed(
                            noWay.kind(), () -> "nothing reachable is left to explore" + noWay.explain(""));
                    // Having seen all of the layout counts as finished, even if another way to move cannot tell what is
                    // left.
                    if (!noWay.proven() && noWay.blockers() == null) {
                        return TacticChoice.None.DISABLED;
                    }
                    whenFinished.run();
                    return TacticChoice.None.FINISHED;
                });
            }

            @Override
            public boolean isBusy() {
                return true;
            }
        };
    }
}
