package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.BlockageLog;
import dev.iv4xr.engine.navigation.NavigationTarget;
import dev.iv4xr.engine.navigation.Navigator;
import dev.iv4xr.engine.world.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries to get an entity in view: by exploring if it is unknown, and otherwise from where it might be seen. */
public record LookFor(String id) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        scope.mentions().accept(id);
        return new ActiveTactic() {
            private @Nullable WalkTactic walk;
            private @Nullable Entity sought;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                Entity known = scope.belief().entity(id);
                if (walk == null || !Objects.equals(known, sought)) {
                    Navigator navigator = scope.agent().navigator();
                    sought = known;
                    walk = new WalkTactic(
                            scope,
                            known == null ? navigator.explore(anywhere -> true) : navigator.lookFor(known),
                            (known == null ? "explore for " : "look for ") + id);
                }
                return walk.choose(cycleState, none -> {
                    scope.noteImpasse(new BlockageLog.Impasse(
                            known == null
                                    ? null
                                    : NavigationTarget.nextTo(
                                            known, scope.agent().body()),
                            false,
                            none.blockers(),
                            known == null ? id : null,
                            true));
                    cycleState.obstructed(
                            Failure.Kind.UNREACHABLE,
                            () -> (known == null
                                            ? scope.belief().describeUnknown(id)
                                                    + ", and nothing reachable is left to explore"
                                            : "'" + id + "' cannot be seen from anywhere reachable")
                                    + WalkTactic.blockedBy(none));
                    return TacticChoice.None.DISABLED;
                });
            }
        };
    }
}
