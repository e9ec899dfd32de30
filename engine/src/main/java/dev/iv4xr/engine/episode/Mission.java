package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Source;
import dev.iv4xr.engine.emotion.Temperament;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.temporal.Property;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an episode is to do.
 *
 * @param parts in the order in which the agents take their turns; at least one is no mock
 * @param setup played first, by the first agent that is no mock
 * @param budget in cycles
 * @param timeout on the wall clock
 * @param trace what to sample in each cycle, by column name
 * @param source the test's place in its spec
 * @param temperament by which each agent with a body appraises what it perceives
 */
public record Mission(
        List<Part> parts,
        @Nullable Goal setup,
        List<Property> properties,
        long budget,
        Duration timeout,
        Map<String, Expression> trace,
        @Nullable Source source,
        List<Watcher.Factory> watchers,
        Temperament temperament) {}
