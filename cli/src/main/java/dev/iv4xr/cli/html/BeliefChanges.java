package dev.iv4xr.cli.html;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.iv4xr.cli.output.Json;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.recording.RecordingWriter;
import java.io.BufferedReader;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;

/**
 * Turns a recording into the changes of each agent's belief, as lines of {@code [cycle, agent, kind, id, value]}. Where
 * they would take too much room, only the first and the last change of each thing in a stretch of cycles stay. So a
 * door keeps its exact cycles, and a crowd moves in steps.
 */
final class BeliefChanges {

    /** Most lines have none of these, and need not be parsed. */
    private static final List<String> NEWS =
            List.of("\"saw\"", "\"properties\"", "\"world\"", "\"gone\"", "\"dead\"", "\"enters\"");

    private record Change(long cycle, List<String> subject, Json value) {}

    private final NavigableSet<Long> failures;
    private final long allowance;
    private final Set<List<String>> told = new HashSet<>();
    private final Map<List<String>, Change> held = new LinkedHashMap<>();
    private final Set<String> dead = new HashSet<>();
    private long written;
    private long stretch = 1;
    private long stretchEnd;
    private long longest = 1;

    /** @param failures the cycles at which all is to be exact */
    BeliefChanges(NavigableSet<Long> failures, long allowance) {
        this.failures = failures;
        this.allowance = allowance;
    }

    /** The most cycles by which something may be behind. */
    long longest() {
        return longest;
    }

    void copy(Path recording, OutputStream out) throws IOException {
        JsonGenerator json = Json.lines(new FilterOutputStream(out) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                written += length;
                out.write(bytes, from, length);
            }
        });
        double size = (double) Files.size(recording);
        long read = 0;
        try (BufferedReader lines = Files.newBufferedReader(recording)) {
            Json head = Json.parse(Objects.requireNonNullElse(lines.readLine(), ""));
            head.ofVersion(head.get("version").whole() == 1 ? 1 : RecordingWriter.VERSION);
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                read += line.length();
                if (line.startsWith("{\"cycle\"") && (!dead.isEmpty() || hasNews(line))) {
                    Json turn = Json.parse(Secrets.withoutLabels(line));
                    pace(turn.get("cycle").whole(), (double) read / size, json);
                    tell(turn, json);
                }
            }
        }
        release(json);
        json.flush();
    }

    private static boolean hasNews(String line) {
        for (String mark : NEWS) {
            if (line.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    /** A quarter of the allowance is there from the start, and the rest comes as the recording is read. */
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

    private void tell(Json turn, JsonGenerator json) throws IOException {
        long cycle = turn.get("cycle").whole();
        String agent = turn.get("agent").text();
        if (turn.has("start")) {
            dead.remove(agent);
            write(new Change(cycle, List.of(agent, "start", ""), new Json(true)), json);
        }
        if (turn.has("enters")) {
            // What is held back belongs to the scene before.
            release(json);
            write(new Change(cycle, List.of(agent, "scene", ""), turn.get("enters")), json);
        }
        if (turn.has("dead") ? dead.add(agent) : dead.remove(agent)) {
            note(new Change(cycle, List.of(agent, "dead", ""), turn.get("dead")), json);
        }
        for (String kind : List.of("properties", "world")) {
            if (turn.has(kind)) {
                note(new Change(cycle, List.of(agent, kind, ""), turn.get(kind)), json);
            }
        }
        for (Json entity : turn.get("saw").items()) {
            note(new Change(cycle, List.of(agent, "entity", entity.get("id").text()), entity), json);
        }
        for (Json id : turn.get("gone").items()) {
            note(new Change(cycle, List.of(agent, "entity", id.text()), new Json(null)), json);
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
        Json.write(json, List.of(change.cycle, subject.get(0), subject.get(1), subject.get(2), change.value));
    }
}
