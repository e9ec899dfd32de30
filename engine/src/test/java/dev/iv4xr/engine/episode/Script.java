package dev.iv4xr.engine.episode;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.emotion.Temperament;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.temporal.Property;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A short way to write a mission in tests. */
public final class Script {
    private final List<Part> parts = new ArrayList<>();
    private final List<Property> properties = new ArrayList<>();
    private final Map<String, Expression> trace = new LinkedHashMap<>();
    private final List<Watcher.Factory> watchers = new ArrayList<>();
    private Goal setup;
    private long budget = 50;
    private long seed = 1;
    private Duration timeout = Duration.ofMinutes(1);
    private Temperament temperament = Temperament.NONE;

    /** With a goal for the agent A. */
    public static Script of(Goal goal) {
        return new Script().agent("A", goal);
    }

    public Script agent(String id, Goal goal) {
        return part(new Part(id, null, false, goal));
    }

    public Script mock(String id, Goal goal, Expression... checks) {
        return part(new Part(id, null, true, goal, List.of(checks)));
    }

    public Script part(Part part) {
        parts.add(part);
        return this;
    }

    public Script setup(Goal goal) {
        setup = goal;
        return this;
    }

    public Script property(Property property) {
        properties.add(property);
        return this;
    }

    public Script column(String name, Expression value) {
        trace.put(name, value);
        return this;
    }

    public Script watcher(Watcher.Factory watcher) {
        watchers.add(watcher);
        return this;
    }

    public Script budget(long cycles) {
        budget = cycles;
        return this;
    }

    public Script seed(long value) {
        seed = value;
        return this;
    }

    public Script timeout(Duration time) {
        timeout = time;
        return this;
    }

    public Script temperament(Temperament player) {
        temperament = player;
        return this;
    }

    public Result play(Session session, Consumer<Event> events) {
        Mission mission = new Mission(parts, setup, properties, budget, timeout, trace, null, watchers, temperament);
        return Episode.play(mission, session, seed, events);
    }
}
