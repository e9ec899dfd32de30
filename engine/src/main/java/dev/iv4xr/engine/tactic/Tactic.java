package dev.iv4xr.engine.tactic;

import dev.iv4xr.engine.agent.GoalScope;

/** A rule for picking actions. It is immutable; starting it makes the state for one goal. */
@FunctionalInterface
public interface Tactic {

    ActiveTactic start(GoalScope scope);
}
