package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Entity;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tries to bring an entity into view: by exploring if it is unknown, and otherwise by going where it may be visible.
 */
public record LookFor(String id) implements Tactic {

    @Override
    public ActiveTactic start(GoalScope scope) {
        scope.mentions().accept(id);
        return new ActiveTactic() {
            private @Nullable MovementDriver driver;
            private @Nullable Entity sought;

            @Override
            public TacticChoice choose(CycleState cycleState) {
                Entity known = scope.belief().entity(id);
                if (driver == null || !Objects.equals(known, sought)) {

                    sought = known;
                    driver = new MovementDriver(
                            scope,
                            (known == null ? "explore for " : "look for ") + id,
                            way -> known == null ? way.explore(anywhere -> true, scope) : way.lookFor(known, scope));
                }
                Body body = scope.body();
                return driver.choose(cycleState, noWay -> {
                    noWay.noteDeadEnd(
                            scope,
                            known == null ? null : NavigationTarget.nextTo(known, body),
                            false,
                            known == null ? id : null);
                    cycleState.obstructed(
                            noWay.kind(),
                            () -> (known == null
                                            ? scope.belief().describeUnknown(id)
                                                    + ", and nothing reachable is left to explore"
                                            : "'" + id + "' cannot be seen from anywhere reachable")
                                    + noWay.explain(""));
                    return TacticChoice.None.DISABLED;
                });
            }
        };
    }
}
