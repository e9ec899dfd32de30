package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.temporal.TemporalProperty;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The goals, limits and observers of an episode.
 *
 * @param assignments in the order in which the agents take their turns; at least one is not a mock
 * @param setup played first, by the first agent that is not a mock
 * @param budget in cycles
 * @param timeout on the wall clock
 * @param trace what to sample in each cycle, by column name
 * @param source the test's place in its spec
 */
public record EpisodeSpec(
        List<AgentAssignment> assignments,
        @Nullable Goal setup,
        List<TemporalProperty> properties,
        long budget,
        Duration timeout,
        Map<String, Expression> trace,
        @Nullable Source source,
        List<AgentWatcher.Factory> watchers,
        List<AgentExtension.Factory> extensions) {}
