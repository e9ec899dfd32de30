package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.AgentExtension;
import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.temporal.TemporalProperty;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Builds and plays an episode in tests. */
public final class EpisodeBuilder {
    private final List<AgentAssignment> assignments = new ArrayList<>();
    private final List<TemporalProperty> properties = new ArrayList<>();
    private final Map<String, Expression> trace = new LinkedHashMap<>();
    private final List<AgentWatcher.Factory> watchers = new ArrayList<>();
    private Offer offer = Offer.NONE;
    private Goal setup;
    private long budget = 50;
    private long seed = 1;
    private Duration timeout = Duration.ofMinutes(1);
    private List<AgentExtension.Factory> extensions = List.of();

    /** Starts with a goal for the agent A. */
    public static EpisodeBuilder of(Goal goal) {
        return new EpisodeBuilder().agent("A", goal);
    }

    public EpisodeBuilder agent(String id, Goal goal) {
        return assignment(new AgentAssignment(id, goal));
    }

    EpisodeBuilder mock(String id, Goal goal, Expression... checks) {
        return assignment(new AgentAssignment(id, null, true, goal, List.of(checks)));
    }

    public EpisodeBuilder assignment(AgentAssignment assignment) {
        assignments.add(assignment);
        return this;
    }

    public EpisodeBuilder offer(Offer ofGame) {
        offer = ofGame;
        return this;
    }

    EpisodeBuilder setup(Goal goal) {
        setup = goal;
        return this;
    }

    public EpisodeBuilder property(TemporalProperty property) {
        properties.add(property);
        return this;
    }

    public EpisodeBuilder column(String name, Expression value) {
        trace.put(name, value);
        return this;
    }

    public EpisodeBuilder watcher(AgentWatcher.Factory watcher) {
        watchers.add(watcher);
        return this;
    }

    public EpisodeBuilder budget(long cycles) {
        budget = cycles;
        return this;
    }

    public EpisodeBuilder seed(long value) {
        seed = value;
        return this;
    }

    public EpisodeBuilder timeout(Duration time) {
        timeout = time;
        return this;
    }

    public EpisodeBuilder extension(AgentExtension.Factory extension) {
        extensions = List.of(extension);
        return this;
    }

    public TestResult play(Session session, Consumer<Event> events) {
        EpisodeSpec spec =
                new EpisodeSpec(assignments, setup, properties, budget, timeout, trace, null, watchers, extensions);
        return Episode.play(spec, offer, session, seed, events);
    }
}
