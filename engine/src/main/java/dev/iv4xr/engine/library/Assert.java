package dev.iv4xr.engine.library;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Scope;
import dev.iv4xr.engine.goal.AfterLoading;
import dev.iv4xr.engine.goal.Attempt;
import dev.iv4xr.engine.goal.Goal;

/**
 * Checks a condition now.
 *
 * @param remembered whether it may rest on entities not seen since the last interaction
 */
public record Assert(Expression condition, boolean remembered, boolean soft) implements Goal {

    @Override
    public Attempt start(Scope scope) {
        return AfterLoading.start(scope, condition, () -> () -> Verdicts.judge(scope, condition, remembered, soft));
    }
}
