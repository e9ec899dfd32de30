package dev.iv4xr.engine.oracle;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.AgentWatcher;
import dev.iv4xr.engine.world.Entity;
import dev.iv4xr.engine.world.Observation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for signs of errors in the game's log and in the property values that the agent sees.
 *
 * @param inLog tests an entry of the log
 * @param inValues tests the text of a property; null to read only the log
 */
public record SuspiciousTextOracle(
        Predicate<LogEntry> inLog, @Nullable Predicate<String> inValues) implements Oracle.Rule {
    @Override
    public AgentWatcher watch(AgentOracle watch) {
        return new AgentWatcher() {
            @Override
            public void after(Command command, Outcome outcome) {
                readLog(watch);
                if (inValues == null) {
                    return;
                }
                Belief belief = watch.belief();
                Observation before = belief.cycle() == 0 ? null : belief.before();
                read(
                        watch,
                        "the agent",
                        "agent",
                        belief.now().self().properties(),
                        before == null ? Map.of() : before.self().properties());
                read(watch, "the world", "world", belief.now().world(), before == null ? Map.of() : before.world());
                for (Entity entity : belief.altered()) {
                    Entity earlier = before == null ? null : belief.entityBefore(entity.id());
                    read(
                            watch,
                            "'" + entity.id() + "'",
                            entity.type(),
                            entity.properties(),
                            earlier == null ? Map.of() : earlier.properties());
                }
            }

            @Override
            public void end(boolean completed) {
                // What a game logs as it crashes is reported with the crash.
                if (completed) {
                    readLog(watch);
                } else if (Objects.equals(watch.scope().agent().endings().exitCode(), 0)) {
                    // Quitting may be no finding, but an error on the way out is one. An engine says much else as it
                    // shuts down.
                    watch.context().log().stream()
                            .filter(inLog.and(LogEntry::isError))
                            .forEach(entry -> report(watch, "the game logged", "", entry));
                }
            }
        };
    }

    private void readLog(AgentOracle watch) {
        for (LogEntry entry : watch.context().log()) {
            if (inLog.test(entry)) {
                report(watch, "the game logged", "", entry);
            }
        }
    }

    private void read(
            AgentOracle watch, String owner, String type, Map<String, Object> now, Map<String, Object> before) {
        new TreeMap<>(now).forEach((name, value) -> {
            if (!value.equals(before.get(name))) {
                texts(value)
                        .filter(Objects.requireNonNull(inValues))
                        .forEach(text -> report(
                                watch,
                                name + " of " + owner + " is",
                                type + "." + name + " ",
                                new LogEntry(text, List.of())));
            }
        });
    }

    private static Stream<String> texts(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.values().stream().flatMap(SuspiciousTextOracle::texts);
        }
        if (value instanceof List<?> list) {
            return list.stream().flatMap(SuspiciousTextOracle::texts);
        }
        return value instanceof String text ? Stream.of(text) : Stream.empty();
    }

    /** @param property empty for the log. A word such as "error" says nothing of which bug put it in a property. */
    private static void report(AgentOracle watch, String where, String property, LogEntry entry) {
        watch.reportAnywhere(
                property + ErrorSignature.of(entry, watch.belief()::everSaw),
                watch.failure(where + " \"" + ErrorSignature.shortened(entry.message()) + "\"", List.of()));
    }
}
