package dev.iv4xr.reports.html;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.runner.recording.RecordingWriter;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.io.BufferedReader;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a recording into the changes of each agent's belief, as lines of {@code [cycle, agent, kind, id, value]}. Where
 * they would take too much room, only the first and the last change of each thing in a span of cycles are kept. So a
 * door keeps its exact cycles, while a crowd moves in steps.
 */
final class BeliefChanges {

    /** Most lines have none of these keys, and need not be parsed. A search for a leading quote would be slower. */
    private static final List<String> CHANGE_MARKERS = List.of(
            "saw\"",
            "properties\"",
            "world\"",
            "gone\"",
            "dead\"",
            "enters\"",
            "hold\"",
            "facing\"",
            "limbs\"",
            "hasBody\"",
            "widgets\"",
            "hidden\"");

    private record Change(
            long cycle, List<String> subject, @Nullable JsonNode value) {}

    private final NavigableSet<Long> failures;
    private final long allowance;
    private final Set<List<String>> told = new HashSet<>();
    private final Map<List<String>, Change> held = new LinkedHashMap<>();
    private final Set<String> dead = new HashSet<>();
    /** What each agent is holding, if anything. */
    private final Map<String, JsonNode> controls = new HashMap<>();

    private long written;
    private long stretch = 1;
    private long stretchEnd;
    private long longest = 1;
    private long lag;

    /** @param failures the cycles at which everything must be exact */
    BeliefChanges(NavigableSet<Long> failures, long allowance) {
        this.failures = failures;
        this.allowance = allowance;
    }

    /** The most cycles by which a kept value may lag behind. */
    long longest() {
        return longest + lag;
    }

    void copy(Path recording, OutputStream out) throws IOException {
        JsonGenerator json = Json.FACTORY.createGenerator(new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                written += length;
                out.write(bytes, from, length);
            }
        });
        json.setRootValueSeparator(new SerializedString("\n"));
        double size = (double) Files.size(recording);
        long read = 0;
        try (BufferedReader lines = Files.newBufferedReader(recording)) {
            JsonNode head = Json.parse(Objects.requireNonNullElse(lines.readLine(), ""));
            Json.requireVersionUpTo(head, RecordingWriter.VERSION);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                read += line.length();
                if (line.startsWith("{\"cycle\"") && (!dead.isEmpty() || !controls.isEmpty() || hasChanges(line))) {
                    JsonNode turn = Json.parse(Secrets.withoutLabels(line));
                    pace(turn.path("cycle").asLong(), (double) read / size, json);
                    tell(turn, json);
                }
            }
        }
        release(json);
        json.flush();
    }

    private static boolean hasChanges(String line) {
        for (String mark : CHANGE_MARKERS) {
            if (line.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Adapts the span to the size limit: a quarter of it is available at once, and the rest in step with the recording.
     */
    private void pace(long cycle, double progress, JsonGenerator json) throws IOException {
        if (cycle >= stretchEnd) {
            release(json);
            boolean ahead = (double) written > (double) allowance * (0.25 + 0.75 * progress);
            stretch = ahead ? 2 * stretch : Math.max(1, stretch / 2);
            stretchEnd = cycle + stretch;
        }
    }

    private void release(JsonGenerator json) throws IOException {
        for (Change change : held.values()) {
            write(change, json);
        }
        held.clear();
        told.clear();
    }

    private void tell(JsonNode turn, JsonGenerator json) throws IOException {
        long cycle = turn.path("cycle").asLong();
        String agent = turn.path("agent").asText();
        lag = Math.max(lag, turn.path(RecordingWriter.LAG).asLong());
        if (turn.hasNonNull("start")) {
            dead.remove(agent);
            write(new Change(cycle, List.of(agent, "start", ""), BooleanNode.TRUE), json);
        }
        if (turn.hasNonNull("enters")) {
            // The pending changes belong to the previous scene.
            release(json);
            write(new Change(cycle, List.of(agent, "scene", ""), turn.path("enters")), json);
        }
        if (turn.hasNonNull("dead") ? dead.add(agent) : dead.remove(agent)) {
            note(new Change(cycle, List.of(agent, "dead", ""), turn.get("dead")), json);
        }
        for (String kind : List.of("properties", "world", "facing", "limbs", "hasBody")) {
            if (turn.hasNonNull(kind)) {
                note(new Change(cycle, List.of(agent, kind, ""), turn.path(kind)), json);
            }
        }
        for (JsonNode entity : turn.path("saw")) {
            note(new Change(cycle, List.of(agent, "entity", entity.path("id").asText()), entity), json);
        }
        for (JsonNode id : turn.path("gone")) {
            note(new Change(cycle, List.of(agent, "entity", id.asText()), null), json);
        }
        tellInput(turn, cycle, agent, json);
    }

    private void tellInput(JsonNode turn, long cycle, String agent, JsonGenerator json) throws IOException {
        JsonNode hold = turn.get("hold");
        if (!Objects.equals(hold, hold == null ? controls.remove(agent) : controls.put(agent, hold))) {
            // A line has the command of the cycle before it.
            note(new Change(cycle - 1, List.of(agent, "hold", ""), hold), json);
        }
        for (JsonNode widget : turn.path("widgets")) {
            note(new Change(cycle, List.of(agent, "widget", widget.path("id").asText()), widget), json);
        }
        for (JsonNode id : turn.path("hidden")) {
            note(new Change(cycle, List.of(agent, "widget", id.asText()), null), json);
        }
    }

    private void note(Change change, JsonGenerator json) throws IOException {
        if (told.add(change.subject)) {
            write(change, json);
            return;
        }
        Change replaced = held.put(change.subject, change);
        if (replaced != null) {
            Long failure = failures.ceiling(replaced.cycle);
            if (failure != null && failure < change.cycle) {
                write(replaced, json);
            } else {
                longest = Math.max(longest, stretch);
            }
        }
    }

    private static void write(Change change, JsonGenerator json) throws IOException {
        List<String> subject = change.subject;
        Json.write(
                Json.tree(Arrays.asList(change.cycle, subject.get(0), subject.get(1), subject.get(2), change.value)),
                json);
    }
}
