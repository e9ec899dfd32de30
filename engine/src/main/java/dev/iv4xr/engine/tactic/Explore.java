package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.BlockageLog;
import dev.iv4xr.engine.world.Vec3;
import java.util.function.Predicate;

/** Walks to what is reachable and unseen. It is finished while there is no such place. */
public record Explore(Predicate<Vec3> wanted, Runnable whenFinished) implements Tactic {
    public static final Explore ACTION = new Explore(anywhere -> true, () -> {});

    @Override
    public ActiveTactic start(GoalScope scope) {
        WalkTactic walk = new WalkTactic(scope, scope.agent().navigator().explore(wanted), "explore");
        return new ActiveTactic() {
            @Override
            public TacticChoice choose(CycleState cycleState) {
                return walk.choose(cycleState, none -> {
                    scope.noteImpasse(new BlockageLog.Impasse(null, false, none.blockers(), null, true));
                    cycleState.obstructed(
                            Failure.Kind.UNREACHABLE,
                            () -> "nothing reachable is left to explore" + WalkTactic.blockedBy(none));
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
