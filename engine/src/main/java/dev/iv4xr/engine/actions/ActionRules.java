package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which actions are on offer to an agent that chooses its own.
 *
 * @param settle the game seconds that an interaction takes to have its effect
 * @param rules more actions, which the spec derives from the state
 * @param avoid true of the actions that are not to be taken
 * @param commands the connector's own actions
 */
public record ActionRules(
        double settle, List<Rule> rules, @Nullable Expression avoid, List<ActionType> commands) {

    public static final double DEFAULT_SETTLE = 1;

    /**
     * A goal to offer as an action.
     *
     * @param onEntity whether it is offered for each entity, as {@code it}
     */
    public record Rule(String name, @Nullable Expression when, Goal goal, boolean onEntity) {}
}
