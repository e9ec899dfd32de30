package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Session;
import dev.iv4xr.engine.episode.Episode;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.runner.TestRun;
import dev.iv4xr.runner.context.GameHandle;
import dev.iv4xr.runner.context.GamePool;
import dev.iv4xr.runner.context.TestContext;
import dev.iv4xr.runner.kind.TestDriver;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.plan.TestCase;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends a game the commands of a recording, and fails as a check where the game first answers differently. */
public final class ReplayDriver implements TestDriver {
    private final RecordingReader recording;
    private final TestContext context;
    private final Map<String, BeliefComparison> comparisons = new LinkedHashMap<>();
    private @Nullable Session session;
    private long cycles;

    private ReplayDriver(RecordingReader recording, TestContext context) {
        this.context = context;
        this.recording = recording;
    }

    /** @param test only its game is used. A crash or hang that recurs as recorded is among the warnings. */
    public static TestResult run(RecordingReader recording, TestCase test, Secrets secrets) {
        try (GamePool pool = new GamePool()) {
            return new TestRun(
                            test.withScript(test.script(), Long.MAX_VALUE, Duration.ofDays(365)),
                            0,
                            pool,
                            secrets,
                            event -> {})
                    .run(context -> new ReplayDriver(recording, context))
                    .result();
        }
    }

    @Override
    public TestResult play() {
        GameHandle game = context.game();
        Arguments options = context.script().options();
        Optional<String> difference = Optional.empty();
        for (List<JsonNode> lines = recording.next(); !lines.isEmpty(); lines = recording.next()) {
            JsonNode first = lines.get(0);
            if (first.path("start").asBoolean()) {
                List<JsonNode> views = lines;
                difference = open().or(() -> start(game, options, views));
            } else if (first.has("breakdown")) {
                difference = breakdown(game, first);
            } else {
                difference = step(game, lines);
            }
            if (difference.isPresent()) {
                break;
            }
        }
        if (recording.isPartial()) {
            context.warn(
                    "the recording reached its size limit after " + cycles + " cycles, and lacks the rest of the test");
        }
        return TestResult.unfinished(cycles, 0)
                .with(
                        difference
                                .or(this::open)
                                .map(text -> Failure.outsideGame(Failure.Kind.CHECK, text, null))
                                .stream()
                                .toList(),
                        List.of());
    }

    private Optional<String> open() {
        return comparisons.values().stream()
                .flatMap(comparison -> comparison.first(0).stream())
                .findFirst();
    }

    private Session session() {
        if (session == null) {
            throw recording.damaged("has a cycle before its start");
        }
        return session;
    }

    private Optional<String> start(GameHandle game, Arguments options, List<JsonNode> lines) {
        Session fresh = game.open(options, recording.seed());
        session = fresh;
        comparisons.clear();
        for (JsonNode line : lines) {
            String agent = line.path("agent").asText();
            List<String> agents = fresh.arena().agents();
            if (!agents.isEmpty() && !agents.contains(agent)) {
                return Optional.of("the game has no agent '" + agent + "'");
            }
            comparisons.put(
                    agent,
                    new BeliefComparison(
                            fresh.observe(agent),
                            game.offer().has(Capability.LOCK_STEP),
                            fresh.arena().body().reach()));
        }
        return compare(lines);
    }

    private BeliefComparison comparison(JsonNode line) {
        BeliefComparison comparison = comparisons.get(line.path("agent").asText());
        if (comparison == null) {
            throw recording.damaged("has a cycle of an agent that never started");
        }
        return comparison;
    }

    private Optional<String> compare(List<JsonNode> lines) {
        return lines.stream()
                .flatMap(line -> comparison(line).compare(line).stream())
                .findFirst();
    }

    private Optional<String> step(GameHandle game, List<JsonNode> lines) {
        Map<String, Command> commands = new LinkedHashMap<>();
        lines.forEach(line -> commands.put(line.path("agent").asText(), recording.command(line, game.offer())));
        lines.forEach(this::comparison);
        String when = "at cycle " + lines.get(0).path("cycle") + ", ";
        Map<String, Session.Reply> replies;
        try {
            replies = session().step(commands);
        } catch (GameException fault) {
            game.markBroken();
            return Optional.of(when + fault.getMessage());
        }
        cycles++;
        for (JsonNode line : lines) {
            Session.Reply reply =
                    Objects.requireNonNull(replies.get(line.path("agent").asText()));
            comparison(line).merge(reply.observation());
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

    private Optional<String> breakdown(GameHandle game, JsonNode line) {
        String kind = line.path("breakdown").asText();
        if (kind.equals(Failure.Kind.TIMEOUT.label())) {
            return Optional.empty();
        }
        Map<String, Command> commands = new LinkedHashMap<>();
        line.path("commands")
                .forEachEntry((agent, command) -> commands.put(agent, recording.command(command, game.offer())));
        try {
            session().step(commands);
            return Optional.of("the game goes on after " + cycles + " cycles, where the recording has a " + kind);
        } catch (GameException fault) {
            game.markBroken();
            comparisons.clear();
            context.warn("as recorded, " + fault.getMessage());
            return Episode.kindOf(fault).label().equals(kind)
                    ? Optional.empty()
                    : Optional.of("after " + cycles + " cycles, where the recording has a " + kind + ", "
                            + fault.getMessage());
        }
    }
}
