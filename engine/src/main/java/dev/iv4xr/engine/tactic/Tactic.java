package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;

/** A rule for choosing actions. It is immutable; starting it creates the state for one goal. */
@FunctionalInterface
public interface Tactic {

    ActiveTactic start(GoalScope scope);
}
