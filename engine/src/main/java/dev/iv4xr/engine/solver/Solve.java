package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.Mortal;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Succeeds when the agent has worked out by itself how to fulfil a quest, and sees it fulfilled.
 *
 * @param condition of the entity as {@code it}; null to reach the entity
 * @param near where the entity is likely to be
 * @param confirming whether to find out afterwards which use did it, if that is open
 * @param actions the game's own actions that might help, which it does not try
 */
public record Solve(
        Operand<String> entity,
        @Nullable Expression condition,
        @Nullable Operand<Vec3> near,
        boolean confirming,
        List<String> actions)
        implements Goal {

    @Override
    public Attempt start(Scope scope) {
        String id = entity.resolve(scope);
        scope.mentions().accept(id);
        Quest quest = condition == null ? new Quest.Reach(id) : new Quest.Make(id, condition);
        Vec3 hint = near == null ? null : near.resolve(scope);
        return Mortal.guard(
                scope, new SceneSolvers(scope, moves -> new Solving(scope, quest, hint, confirming, actions, moves)));
    }
}
