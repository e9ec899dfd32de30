package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.ActionSettings;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.model.StateAbstraction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Defines what an agent is to learn: its reward, states and actions.
 *
 * @param reward evaluated after each action, with {@code prev} as the moment before it
 * @param until the condition that wins an episode; null if there is none
 * @param state the values that distinguish states; empty for the default encoding
 * @param abstraction the properties that go into the default encoding
 * @param actions the most actions in one episode
 * @param usualActions whether to offer the actions that follow from the entities and the connector too
 */
public record LearningTask(
        Expression reward,
        @Nullable Expression until,
        List<Expression> state,
        StateAbstraction abstraction,
        ActionSettings offered,
        long actions,
        boolean mayBeVacuous,
        boolean usualActions) {}
