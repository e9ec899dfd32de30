package dev.iv4xr.specs.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import dev.iv4xr.specs.run.Games;
import dev.iv4xr.specs.run.Lease;
import dev.iv4xr.specs.run.Play;
import dev.iv4xr.specs.run.Stage;
import dev.iv4xr.specs.run.TestRun;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends a game the commands of a recording. Its result fails as a check where the game first answers otherwise. */
public final class Replay implements Play {
    private final Recording recording;
    private final Map<String, Shadow> shadows = new LinkedHashMap<>();
    private @Nullable Session session;
    private long cycles;

    private Replay(Recording recording) {
        this.recording = recording;
    }

    /** @param test only its game counts. A breakdown that came again, as recorded, is among the warnings. */
    public static Result run(Recording recording, TestCase test, Secrets secrets) {
        try (Games games = new Games()) {
            return new TestRun(
                            test.playing(test.script(), Long.MAX_VALUE, Duration.ofDays(365)),
                            0,
                            games,
                            secrets,
                            event -> {})
                    .run(new Replay(recording))
                    .result();
        }
    }

    @Override
    public Result play(Stage stage) {
        Lease lease = stage.lease();
        Arguments options = lease.bind(stage.test()).options();
        Optional<String> difference = Optional.empty();
        for (List<JsonNode> lines = recording.next(); !lines.isEmpty(); lines = recording.next()) {
            JsonNode first = lines.get(0);
            if (first.path("start").asBoolean()) {
                List<JsonNode> views = lines;
                difference = open().or(() -> start(lease, options, views));
            } else if (first.has("breakdown")) {
                difference = breakdown(stage, lease, first);
            } else {
                difference = step(lease, lines);
            }
            if (difference.isPresent()) {
                break;
            }
        }
        if (recording.isPartial()) {
            stage.warn(
                    "the recording reached its size limit after " + cycles + " cycles, and lacks the rest of the test");
        }
        return Result.unfinished(cycles, 0)
                .with(
                        difference
                                .or(this::open)
                                .map(text -> Failure.outsideGame(Failure.Kind.CHECK, text, null))
                                .stream()
                                .toList(),
                        List.of());
    }

    private Optional<String> open() {
        return shadows.values().stream()
                .flatMap(shadow -> shadow.first(0).stream())
                .findFirst();
    }

    private Session session() {
        if (session == null) {
            throw recording.unsound("has a cycle before its start");
        }
        return session;
    }

    private Optional<String> start(Lease lease, Arguments options, List<JsonNode> lines) {
        Session fresh = lease.open(options, recording.seed());
        session = fresh;
        shadows.clear();
        for (JsonNode line : lines) {
            String agent = line.path("agent").asText();
            List<String> agents = fresh.arena().agents();
            if (!agents.isEmpty() && !agents.contains(agent)) {
                return Optional.of("the game has no agent '" + agent + "'");
            }
            shadows.put(
                    agent,
                    new Shadow(
                            fresh.observe(agent),
                            lease.offer().has(Capability.LOCK_STEP),
                            fresh.arena().body().reach()));
        }
        return compare(lines);
    }

    private Shadow shadow(JsonNode line) {
        Shadow shadow = shadows.get(line.path("agent").asText());
        if (shadow == null) {
            throw recording.unsound("has a cycle of an agent that never started");
        }
        return shadow;
    }

    private Optional<String> compare(List<JsonNode> lines) {
        return lines.stream()
                .flatMap(line -> shadow(line).compare(line).stream())
                .findFirst();
    }

    private Optional<String> step(Lease lease, List<JsonNode> lines) {
        Map<String, Command> commands = new LinkedHashMap<>();
        lines.forEach(line -> commands.put(line.path("agent").asText(), recording.command(line, lease.offer())));
        lines.forEach(this::shadow);
        String when = "at cycle " + lines.get(0).path("cycle") + ", ";
        Map<String, Session.Reply> replies;
        try {
            replies = session().step(commands);
        } catch (GameException fault) {
            lease.spoil();
            return Optional.of(when + fault.getMessage());
        }
        cycles++;
        for (JsonNode line : lines) {
            Session.Reply reply =
                    Objects.requireNonNull(replies.get(line.path("agent").asText()));
            shadow(line).merge(reply.observation());
            String outcome = RecordingWriter.label(reply.outcome());
            if (!outcome.equals(line.path("outcome").asText("done"))) {
                String command = line.has("use")
                        ? "the use of '" + line.path("use").asText() + "'"
                        : "the action '" + line.path("act").asText("move") + "'";
                return Optional.of(when + command + " is " + outcome + ", and was "
                        + line.path("outcome").asText("done"));
            }
        }
        return compare(lines);
    }

    private Optional<String> breakdown(Stage stage, Lease lease, JsonNode line) {
        String kind = line.path("breakdown").asText();
        if (kind.equals(Failure.Kind.TIMEOUT.label())) {
            return Optional.empty();
        }
        Map<String, Command> commands = new LinkedHashMap<>();
        line.path("commands")
                .forEachEntry((agent, command) -> commands.put(agent, recording.command(command, lease.offer())));
        try {
            session().step(commands);
            return Optional.of("the game goes on after " + cycles + " cycles, where the recording has a " + kind);
        } catch (GameException fault) {
            lease.spoil();
            shadows.clear();
            stage.warn("as recorded, " + fault.getMessage());
            return Episode.kindOf(fault).label().equals(kind)
                    ? Optional.empty()
                    : Optional.of("after " + cycles + " cycles, where the recording has a " + kind + ", "
                            + fault.getMessage());
        }
    }
}
