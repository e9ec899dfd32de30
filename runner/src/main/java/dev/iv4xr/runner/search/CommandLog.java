package dev.iv4xr.runner.search;

import dev.iv4xr.engine.connector.Arena;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Frames;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Ray;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A session that notes the commands of its one agent, so that a search can play the test again up to any cycle. */
public final class CommandLog implements Session {
    private static final int MAX_SHARED = 4096;

    /** A walk's destination is kept apart, since it changes far more often than the controls do. */
    private record Entry(Command command, @Nullable Vec3 destination) {
        Command whole() {
            return destination != null && command instanceof Command.Input input
                    ? new Command.Input(input.hold(), input.ticks(), destination)
                    : command;
        }
    }

    private final Session session;
    private final List<Entry> entries = new ArrayList<>();
    /** One instance stands for all equal commands, or a night of play would fill a small heap. */
    private final Map<Command, Command> shared = new HashMap<>();

    public CommandLog(Session session) {
        this.session = session;
    }

    /** Those of the first cycles. */
    public List<Command> first(long cycles) {
        return entries.subList(0, Math.toIntExact(cycles)).stream()
                .map(Entry::whole)
                .toList();
    }

    @Override
    public Map<String, Reply> step(Map<String, Command> given) {
        given.values().forEach(this::note);
        return session.step(given);
    }

    private void note(Command command) {
        if (shared.size() > MAX_SHARED) {
            shared.clear();
        }
        Entry entry = command instanceof Command.Input input
                ? new Entry(share(new Command.Input(input.hold(), input.ticks(), null)), input.destination())
                : new Entry(share(command), null);
        Entry last = entries.isEmpty() ? entry : entries.get(entries.size() - 1);
        entries.add(last.equals(entry) ? last : entry);
    }

    private Command share(Command command) {
        return shared.computeIfAbsent(command, first -> first);
    }

    @Override
    public Frames frames() {
        return session.frames();
    }

    @Override
    public Arena arena() {
        return session.arena();
    }

    @Override
    public Arena describe() {
        return session.describe();
    }

    @Override
    public Observation observe(String agent) {
        return session.observe(agent);
    }

    @Override
    public Optional<byte[]> screenshot(String agent) {
        return session.screenshot(agent);
    }

    @Override
    public List<Entity> census(@Nullable String type) {
        return session.census(type);
    }

    @Override
    public List<Optional<Ray.Hit>> cast(List<Ray> rays, Set<String> ignored) {
        return session.cast(rays, ignored);
    }
}
