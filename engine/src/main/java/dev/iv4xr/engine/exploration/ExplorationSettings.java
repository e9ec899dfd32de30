package dev.iv4xr.engine.exploration;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.goal.Goal;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a scriptless test is to play.
 *
 * @param actions the most in one sequence
 * @param duration on the wall clock, for all sequences; null for half of the test's timeout
 * @param settle game seconds for an interaction to take effect
 * @param avoid true of the actions that are not to be taken
 * @param commands the connector's own actions
 */
public record ExplorationSettings(
        long sequences,
        long actions,
        ExplorationStrategy.Kind strategy,
        @Nullable Duration duration,
        double settle,
        List<Rule> rules,
        @Nullable Expression avoid,
        List<ActionType> commands,
        boolean mayBeVacuous) {

    /** For a test that has no say in it. */
    public static final double SETTLE = 1;

    /**
     * A goal to offer as an action.
     *
     * @param onEntity whether it is offered for each entity, as {@code it}
     */
    public record Rule(String name, @Nullable Expression when, Goal goal, boolean onEntity) {}
}
