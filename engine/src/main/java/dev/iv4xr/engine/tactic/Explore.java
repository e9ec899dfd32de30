package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.Trial;
import dev.iv4xr.engine.world.Vec3;
import java.util.function.Predicate;

/** Walks to what is reachable and unseen. It is finished while there is no such place. */
public record Explore(Predicate<Vec3> wanted, Runnable whenFinished) implements Tactic {
    public static final Explore ACTION = new Explore(anywhere -> true, () -> {});

    @Override
    public Chooser start(Scope scope) {
        Walk walk = new Walk(scope, scope.agent().navigator().explore(wanted), "explore");
        return new Chooser() {
            @Override
            public Choice choose(Turn turn) {
                return walk.choose(turn, none -> {
                    scope.noteImpasse(new Trial.Impasse(null, false, none.blockers(), null, true));
                    turn.obstructed(
                            Failure.Kind.UNREACHABLE,
                            () -> "nothing reachable is left to explore" + Walk.blockedBy(none));
                    whenFinished.run();
                    return Choice.None.FINISHED;
                });
            }

            @Override
            public boolean isBusy() {
                return true;
            }
        };
    }
}
