package dev.iv4xr.engine.solver;

import dev.iv4xr.engine.agent.EntityRef;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.GoalScope;

/** What a {@code solve} step must achieve. */
public sealed interface SolveTarget {
    String entity();

    /** The agent must see the entity while the condition is true of it. */
    record Satisfy(String entity, Expression condition) implements SolveTarget {
        boolean holds(GoalScope scope) {
            return condition.holdsIfSeen(scope.binding("it", new EntityRef(entity)));
        }
    }

    /** The agent must be next to the entity. */
    record Reach(String entity) implements SolveTarget {}
}
