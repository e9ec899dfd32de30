package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.navigation.Navigator;
import dev.iv4xr.engine.navigation.Target;
import dev.iv4xr.engine.navigation.Trial;
import dev.iv4xr.engine.world.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tries to get an entity in view: by exploring if it is unknown, and otherwise from where it might be seen. */
public record LookFor(String id) implements Tactic {

    @Override
    public Chooser start(Scope scope) {
        scope.mentions().accept(id);
        return new Chooser() {
            private @Nullable Walk walk;
            private @Nullable Entity sought;

            @Override
            public Choice choose(Turn turn) {
                Entity known = scope.belief().entity(id);
                if (walk == null || !Objects.equals(known, sought)) {
                    Navigator navigator = scope.agent().navigator();
                    sought = known;
                    walk = new Walk(
                            scope,
                            known == null ? navigator.explore(anywhere -> true) : navigator.lookFor(known),
                            (known == null ? "explore for " : "look for ") + id);
                }
                return walk.choose(turn, none -> {
                    scope.noteImpasse(new Trial.Impasse(
                            known == null
                                    ? null
                                    : Target.nextTo(known, scope.agent().body()),
                            false,
                            none.blockers(),
                            known == null ? id : null,
                            true));
                    turn.obstructed(
                            Failure.Kind.UNREACHABLE,
                            () -> (known == null
                                            ? scope.belief().describeUnknown(id)
                                                    + ", and nothing reachable is left to explore"
                                            : "'" + id + "' cannot be seen from anywhere reachable")
                                    + Walk.blockedBy(none));
                    return Choice.None.DISABLED;
                });
            }
        };
    }
}
