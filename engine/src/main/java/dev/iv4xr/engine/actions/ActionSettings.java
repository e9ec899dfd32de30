package dev.iv4xr.engine.actions;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a spec that says which actions an agent may choose from.
 *
 * @param settle the game seconds that an interaction takes to have its effect
 * @param rules further actions, which the spec derives from the state
 * @param avoid true of the actions that must not be taken
 * @param commands the connector's own actions
 */
public record ActionSettings(
        double settle, List<Rule> rules, @Nullable Expression avoid, List<ActionType> commands) {

    public static final double DEFAULT_SETTLE = 1;

    /**
     * A goal to offer as an action.
     *
     * @param onEntity whether it is offered for each entity, as {@code it}
     */
    public record Rule(String name, @Nullable Expression when, Goal goal, boolean onEntity) {}
}
