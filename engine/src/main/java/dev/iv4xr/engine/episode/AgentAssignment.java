package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one agent does in a test.
 *
 * @param mock whether the test may end before this agent's goal does. A mock that the game does not list has no body.
 * @param checks the conditions of the checks in its goal
 */
public record AgentAssignment(String agent, @Nullable String role, boolean mock, Goal goal, List<Expression> checks) {
    /** For an ordinary agent with no role. */
    public AgentAssignment(String agent, Goal goal) {
        this(agent, null, false, goal, List.of());
    }
}
