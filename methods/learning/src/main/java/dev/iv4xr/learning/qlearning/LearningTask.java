package dev.iv4xr.learning.qlearning;

import dev.iv4xr.engine.actions.ActionRules;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.model.StateAbstraction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an agent is to learn.
 *
 * @param reward worked out after each action, with {@code prev} as the moment before it
 * @param until wins an episode; null if nothing does
 * @param state the values that tell states apart; none for the usual ones
 * @param abstraction the properties that go into the usual ones
 * @param actions the most in one episode
 * @param usualActions whether it also has those that the entities and the connector call for
 */
public record LearningTask(
        Expression reward,
        @Nullable Expression until,
        List<Expression> state,
        StateAbstraction abstraction,
        ActionRules offered,
        long actions,
        boolean mayBeVacuous,
        boolean usualActions) {}
