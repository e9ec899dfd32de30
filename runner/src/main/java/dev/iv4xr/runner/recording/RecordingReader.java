package dev.iv4xr.runner.recording;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.engine.connector.ActionType;
import dev.iv4xr.engine.connector.Arguments;
import dev.iv4xr.engine.connector.Capability;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Offer;
import dev.iv4xr.engine.connector.Parameter;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.WholeNumbers;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.language.ValueTypes;
import dev.iv4xr.specs.written.PlainYaml;
import dev.iv4xr.specs.written.ResultLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a recording one cycle at a time. Every method throws an {@link InvalidInputException} if the file is damaged.
 */
public final class RecordingReader implements AutoCloseable {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final Path file;
    private final MappingIterator<JsonNode> lines;
    private final JsonNode head;
    private final Secrets secrets;
    private final Set<String> labels = new TreeSet<>();
    private @Nullable JsonNode ahead;
    private long count;
    private boolean partial;

    /**
     * @param folder that of one test among the results
     * @param secrets those to put back for their placeholders
     */
    public RecordingReader(Path folder, Secrets secrets) {
        this.secrets = secrets;
        file = Files.isRegularFile(folder) ? folder : folder.resolve(RecordingWriter.FILE);
        if (!Files.exists(file)) {
            throw new InvalidInputException(
                    null,
                    "there is no " + RecordingWriter.FILE + " in " + folder
                            + "; name the folder of one test, as in iv4xr-results/tests/my-test");
        }
        try {
            lines = MAPPER.readerFor(JsonNode.class).readValues(file.toFile());
        } catch (IOException e) {
            throw damaged("cannot be read: " + e.getMessage());
        }
        head = Objects.requireNonNullElse(read(), MAPPER.createObjectNode());
        int version = head.path("version").asInt();
        boolean isRecording = head.path("format").asText().equals(RecordingWriter.FORMAT);
        if (!isRecording || version < 1 || version > RecordingWriter.VERSION) {
            close();
            throw damaged(
                    isRecording && head.has("version")
                            ? "is of version " + head.path("version") + ", and this iv4xr reads up to version "
                                    + RecordingWriter.VERSION
                            : "is none that a test wrote");
        }
        ahead = advance();
    }

    /**
     * Reads all of it, so that no game is started for a recording that is damaged further on.
     *
     * @return the labels of the secrets that its cycles hold
     */
    public Set<String> check() {
        while (ahead != null) {
            next();
        }
        return labels;
    }

    /** The labels of the secrets that its game is started with. */
    public Set<String> secretsOfGame() {
        return labelsIn(head.path("sut").toString()).collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> labelsIn(String text) {
        return Secrets.PLACEHOLDER.matcher(text).results().map(match -> match.group(1));
    }

    /** The next line of play; null at the end. */
    private @Nullable JsonNode advance() {
        JsonNode line = read();
        // Version 1 has no end marker.
        if (line == null && head.path("version").asInt() > 1) {
            throw damaged("is cut short after line " + count);
        }
        if (line == null) {
            return null;
        }
        if (line.has(RecordingWriter.END)) {
            partial = line.path(RecordingWriter.PARTIAL).asBoolean();
            long expected = line.path(RecordingWriter.END).asLong() + 1;
            if (count != expected || read() != null) {
                throw damaged("is damaged: it was written with " + expected + " lines");
            }
            return null;
        }
        if (!line.has("breakdown") && !(line.has("cycle") && line.has("agent") && line.has("at"))) {
            throw damaged("is damaged: line " + count + " is no cycle");
        }
        return restored(line, UnaryOperator.identity());
    }

    private JsonNode restored(JsonNode node, UnaryOperator<String> escape) {
        if (node.isObject()) {
            ObjectNode members = MAPPER.createObjectNode();
            node.forEachEntry(
                    (name, member) -> members.set(restored(name, escape).toString(), restored(member, escape)));
            return members;
        }
        if (node.isArray()) {
            return MAPPER.createArrayNode()
                    .addAll(node.valueStream()
                            .map(item -> restored(item, escape))
                            .toList());
        }
        return node.isTextual() && node.asText().contains(Secrets.MASK)
                ? MAPPER.valueToTree(restored(node.asText(), escape))
                : node;
    }

    private Object restored(String text, UnaryOperator<String> escape) {
        if (text.contains(Secrets.MASK)) {
            labelsIn(text).forEach(labels::add);
        }
        return secrets.restore(text, escape);
    }

    /** Whether the test went on beyond it. That is known once all has been read. */
    boolean isPartial() {
        return partial;
    }

    public Path file() {
        return file;
    }

    /** The id of its test; empty in version 1. */
    public String test() {
        return head.path("test").asText();
    }

    /** The file that its paths are relative to. */
    private Path anchor() {
        try {
            return head.has(RecordingWriter.RELATIVE_TO)
                    ? ResultLocation.find(
                            file, head.path(RecordingWriter.RELATIVE_TO).asText())
                    : file.toAbsolutePath();
        } catch (InvalidPathException e) {
            throw damaged("is damaged: " + e.getMessage());
        }
    }

    public InvalidInputException damaged(String problem) {
        return new InvalidInputException(null, "the recording " + SourceExcerpt.file(file) + " " + problem);
    }

    private @Nullable JsonNode read() {
        try {
            if (!lines.hasNextValue()) {
                return null;
            }
            count++;
            return Objects.requireNonNullElse(lines.nextValue(), MAPPER.nullNode());
        } catch (IOException e) {
            throw damaged("is damaged or cut short at line "
                    + lines.getCurrentLocation().getLineNr());
        }
    }

    public long seed() {
        return head.path("seed").asLong();
    }

    /** The first agent that it has. */
    public String agent() {
        if (ahead == null || !ahead.path("start").asBoolean()) {
            throw damaged("holds no play");
        }
        return ahead.path("agent").asText();
    }

    /** A spec with the recorded game, and one test that does nothing. */
    public String spec() {
        return MAPPER.valueToTree(Map.of(
                        ResultLocation.KEY,
                        PlainYaml.text(PlainYaml.path(anchor(), null)),
                        "sut",
                        restored(head.path("sut"), PlainYaml::text),
                        "tests",
                        List.of(Map.of("name", "replay", "agent", PlainYaml.text(agent()), "goal", "succeed"))))
                .toPrettyString();
    }

    /** The lines of the next cycle, one for each agent; or the one line of a crash or hang; or none at the end. */
    List<JsonNode> next() {
        List<JsonNode> cycle = new ArrayList<>();
        while (ahead != null
                && (cycle.isEmpty()
                        || (ahead.has("cycle")
                                && ahead.path("cycle").equals(cycle.get(0).path("cycle"))))) {
            cycle.add(ahead);
            ahead = advance();
        }
        return cycle;
    }

    Command command(JsonNode line, Offer offer) {
        if (line.has("move")) {
            return new Command.Move(point(line.path("move")));
        }
        if (line.has(RecordedPoses.COMMAND)
                || line.has("hold")
                || line.has("clickAt")
                || line.has("click")
                || line.has("type")) {
            return input(line, offer);
        }
        if (!line.has("act")) {
            return line.has("use") ? new Command.Use(line.path("use").asText()) : Command.IDLE;
        }
        ActionType type = offer.actions().stream()
                .filter(each -> each.name().equals(line.path("act").asText()))
                .findFirst()
                .orElseThrow(() -> damaged("has the action " + line.path("act") + ", which this game has not"));
        Map<String, Object> values = new LinkedHashMap<>();
        type.parameters()
                .forEach(parameter -> values.put(
                        parameter.name(), argument(parameter, line.path("with").path(parameter.name()))));
        return new Command.Custom(type, new Arguments(values));
    }

    private Command input(JsonNode line, Offer offer) {
        Capability needed = line.has(RecordedPoses.COMMAND)
                ? Capability.XR
                : line.has("hold") ? Capability.CONTROLS : line.has("clickAt") ? Capability.POINTER : Capability.UI;
        if (!offer.has(needed)) {
            throw damaged("needs the capability '" + needed.label() + "', which this game has not");
        }
        if (needed == Capability.XR) {
            return RecordedPoses.command(line.path(RecordedPoses.COMMAND));
        }
        if (line.has("clickAt")) {
            return new Command.ClickAt(
                    point(line.path("clickAt")),
                    line.path("secondary").asBoolean(),
                    line.path("walks").asBoolean());
        }
        if (line.has("click")) {
            return new Command.Click(line.path("click").asText());
        }
        if (line.has("type")) {
            return new Command.Type(
                    line.path("type").asText(),
                    line.has("into") ? line.path("into").asText() : null);
        }
        Map<String, Double> hold = new TreeMap<>();
        line.path("hold").forEachEntry((name, value) -> {
            if (offer.controls().stream().noneMatch(control -> control.name().equals(name))) {
                throw damaged("has the control '" + name + "', which this game has not");
            }
            hold.put(name, value.asDouble());
        });
        return new Command.Input(hold, line.path("ticks").asInt(), null);
    }

    /** Versions before 3 have none, whatever the game showed. */
    boolean hasWidgets() {
        return head.path("version").asInt() >= 3;
    }

    private Object argument(Parameter parameter, JsonNode given) {
        Object value = given.isMissingNode()
                ? parameter.fallback()
                : switch (parameter.type()) {
                    case TEXT, PROGRAM -> given.asText();
                    case NUMBER -> given.isNumber() ? WholeNumbers.canonical(given.numberValue()) : given.asDouble();
                    case POSITIVE_NUMBER -> given.asDouble();
                    case BOOLEAN -> given.asBoolean();
                    case DURATION -> ValueTypes.duration(given.asText());
                    case PATH -> path(given.asText());
                    case POSITION -> point(given);
                    case TEXT_MAP, PATH_MAP -> null;
                };
        if (value == null) {
            throw damaged("has no argument '" + parameter.name() + "' that fits this game");
        }
        return value;
    }

    private Path path(String text) {
        try {
            return anchor().resolveSibling(text).normalize();
        } catch (InvalidPathException e) {
            throw damaged("has a path that no file can have");
        }
    }

    static Vec3 point(JsonNode numbers) {
        return new Vec3(
                numbers.path(0).asDouble(),
                numbers.path(1).asDouble(),
                numbers.path(2).asDouble());
    }

    static Map<String, Object> values(JsonNode members) {
        Map<String, Object> values = new TreeMap<>();
        members.forEachEntry((name, value) ->
                values.put(name, Objects.requireNonNullElse(MAPPER.convertValue(value, Object.class), "")));
        return values;
    }

    @Override
    public void close() {
        try {
            lines.close();
        } catch (IOException e) {
            throw damaged("cannot be read: " + e.getMessage());
        }
    }
}
