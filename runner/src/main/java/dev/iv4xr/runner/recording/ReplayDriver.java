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
    /** The cycles by which a real-time game may exit sooner or later than it did. */
    private static final int EXIT_SLACK = 40;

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
                            fresh.arena().body().reach(),
                            recording.hasWidgets()));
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
            return exitsSoon(game, fault) ? asRecorded(fault) : Optional.of(when + fault.getMessage());
        }
        cycles++;
        for (JsonNode line : lines) {
            Session.Reply reply =
                    Objects.requireNonNull(replies.get(line.path("agent").asText()));
            comparison(line).merge(reply.observation());
            String outcome = RecordingWriter.label(reply.outcome());
            if (!outcome.equals(line.path("outcome").asText("done"))) {
                String command = named(line);
                return Optional.of(when + command + " is " + outcome + ", and was "
                        + line.path("outcome").asText("done"));
            }
        }
        return compare(lines);
    }

    private static String named(JsonNode line) {
        if (line.has("use") || line.has("click")) {
            return line.has("use")
                    ? "the use of '" + line.path("use").asText() + "'"
                    : "the click on '" + line.path("click").asText() + "'";
        }
        if (line.has("clickAt") || line.has("type")) {
            return line.has("type") ? "the typing" : "the click";
        }
        return line.has("hold")
                ? "the input"
                : "the action '" + line.path("act").asText("move") + "'";
    }

    /** Whether a real-time game has only exited a little sooner than it did. It reads on to that line. */
    private boolean exitsSoon(GameHandle game, GameException fault) {
        for (int i = 0;
                i < EXIT_SLACK && fault.exitCode().isPresent() && !game.offer().has(Capability.LOCK_STEP);
                i++) {
            List<JsonNode> lines = recording.next();
            if (lines.isEmpty() || lines.get(0).has("start")) {
                return false;
            }
            if (lines.get(0).has("breakdown")) {
                return lines.get(0).has("exitCode") && hasRecordedCode(lines.get(0), fault);
            }
        }
        return false;
    }

    /** The code of a joined game is not known, and so does not differ. */
    private static boolean hasRecordedCode(JsonNode line, GameException fault) {
        return !line.has("exitCode")
                || fault.exitCode().isEmpty()
                || fault.exitCode().getAsInt() == line.path("exitCode").asInt();
    }

    private Optional<String> asRecorded(GameException fault) {
        comparisons.clear();
        context.warn("as recorded, " + fault.getMessage());
        return Optional.empty();
    }

    private Optional<String> breakdown(GameHandle game, JsonNode line) {
        String kind = line.path("breakdown").asText();
        if (kind.equals(Failure.Kind.TIMEOUT.label())) {
            return Optional.empty();
        }
        Map<String, Command> commands = new LinkedHashMap<>();
        line.path("commands")
                .forEachEntry((agent, command) -> commands.put(agent, recording.command(command, game.offer())));
        String ending = line.has("exitCode")
                ? "an exit with code " + line.path("exitCode").asInt()
                : "a " + kind;
        try {
            session().step(commands);
            commands.replaceAll((agent, command) -> Command.IDLE);
            for (int i = 0;
                    i < EXIT_SLACK && line.has("exitCode") && !game.offer().has(Capability.LOCK_STEP);
                    i++) {
                session().step(commands);
            }
            return Optional.of("the game goes on after " + cycles + " cycles, where the recording has " + ending);
        } catch (GameException fault) {
            game.markBroken();
            return Episode.kindOf(fault).label().equals(kind) && hasRecordedCode(line, fault)
                    ? asRecorded(fault)
                    : Optional.of("after " + cycles + " cycles, where the recording has " + ending + ", "
                            + fault.getMessage());
        }
    }
}
