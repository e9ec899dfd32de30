package dev.iv4xr.reports.html;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Packs the files of tests into the page, and lists in each test's {@code parts} which block holds which file. */
final class TestDetails {
    private static final int MAX_FAILURES_KEPT_EXACT = 10;
    private static final int LONGEST_TEXT = 64 << 10;
    /** A file that cannot be thinned out may always be this large. */
    private static final int MIN_FOR_WHOLE = 256 << 10;

    private static final Set<String> OF_MODEL = Set.of("start", "states", "actions", "transitions");
    /** Other tables, such as events.csv and those that methods add, are all thinned out alike. */
    private static final Pattern OWN_TABLE = Pattern.compile("trace|(scene-\\d+-)?(heatmap|coverage)");

    private static final Pattern HEATMAP = Pattern.compile(".*/(scene-\\d+-)?heatmap[^/]*\\.png");

    private final ResultsFolderReader results;
    private final DataBlocks blocks;

    TestDetails(ResultsFolderReader results, DataBlocks blocks) {
        this.results = results;
        this.blocks = blocks;
    }

    /**
     * @param test a test, or an earlier attempt of one
     * @param sizes of its files
     * @param allowance the bytes that its trace may take before compression; the other files get fractions of this
     */
    void add(ObjectNode test, SortedMap<String, Long> sizes, long allowance) {
        NavigableSet<Long> failures = Stream.concat(
                        test.path("failures").valueStream(),
                        test.path("findings").valueStream().map(finding -> finding.path("failure")))
                .map(failure -> failure.path("cycle").asLong())
                .distinct()
                .limit(MAX_FAILURES_KEPT_EXACT)
                .collect(Collectors.toCollection(TreeSet::new));
        long whole = Math.max(MIN_FOR_WHOLE, 2 * allowance);
        Map<String, ResultsFolderReader.Reading<JsonNode>> readings = new LinkedHashMap<>();
        readings.put("trace", file -> table(file, allowance, failures));
        test.path("artifacts").forEachEntry((key, path) -> {
            if (path.asText().endsWith(".csv") && !OWN_TABLE.matcher(key).matches()) {
                readings.put(key, file -> table(file, allowance / 2, failures));
            }
        });
        readings.put("recording", file -> sightings(file, allowance, failures));
        readings.put("goals", file -> copy(file, Long.MAX_VALUE));
        Stream.of("heatmap", "coverage")
                .flatMap(key -> ResultsFolderReader.ofEachScene(test, key).stream())
                .forEach(key -> readings.put(key, file -> copy(file, whole)));
        readings.put("model", file -> model(file, whole));
        readings.put("log", file -> tail(file, Math.min(LONGEST_TEXT, allowance / 2)));
        ObjectNode parts = Json.object();
        readings.forEach((name, reading) -> results.read(ResultsFolderReader.artifact(test, name), reading)
                .ifPresent(part -> parts.set(name, part)));

        test.set("parts", parts);
        test.putArray("files").addAll(files(sizes, allowance / 4));
    }

    /** @param model an entry of a merge's models */
    void addJoined(ObjectNode model, long most) {
        results.read(model.path("path").asText(), file -> model(file, most)).ifPresent(part -> model.set("part", part));
    }

    private JsonNode model(Path file, long most) throws IOException {
        return Files.size(file) > most ? tooLarge() : block(Json.compact(Json.read(file, OF_MODEL::contains)));
    }

    private ObjectNode block(OutputFolder.Content content) throws IOException {
        return Json.object("block", blocks.pack(content));
    }

    private static JsonNode tooLarge() {
        return Json.object("tooLarge", true);
    }

    private JsonNode copy(Path file, long most) throws IOException {
        return Files.size(file) > most ? tooLarge() : block(out -> Files.copy(file, out));
    }

    private JsonNode table(Path file, long allowance, NavigableSet<Long> failures) throws IOException {
        long stride = CsvThinning.stride(file, allowance);
        return Json.object("block", blocks.pack(out -> CsvThinning.copy(file, stride, failures, out)), "every", stride);
    }

    private JsonNode sightings(Path file, long allowance, NavigableSet<Long> failures) throws IOException {
        BeliefChanges changes = new BeliefChanges(failures, allowance);
        return Json.object("block", blocks.pack(out -> changes.copy(file, out)), "every", changes.longest());
    }

    private JsonNode tail(Path file, long most) throws IOException {
        long skipped = Math.max(0, Files.size(file) - most);
        ObjectNode part = block(out -> {
            try (InputStream in = Files.newInputStream(file)) {
                in.skipNBytes(skipped);
                in.transferTo(out);
            }
        });
        part.put("skipped", skipped);
        return part;
    }

    /** Screenshots and generated specs are embedded while there is room. The page links to the rest. */
    private List<JsonNode> files(SortedMap<String, Long> sizes, long allowance) {
        List<JsonNode> files = new ArrayList<>();
        long left = allowance;
        // In order of name, the screenshot of a failure comes before those of states.
        for (Map.Entry<String, Long> entry : sizes.entrySet()) {
            String name = entry.getKey();
            ObjectNode file = Json.object("path", name, "bytes", entry.getValue());
            // The page draws heatmaps itself, and any other picture of a table.
            boolean picture = name.endsWith(".png")
                    && !HEATMAP.matcher(name).matches()
                    && !sizes.containsKey(name.replaceFirst("png$", "csv"));
            if (entry.getValue() <= left && (picture || name.endsWith(".yaml"))) {
                left -= entry.getValue();
                results.read(name, path -> picture ? blocks.picture(path) : blocks.pack(out -> Files.copy(path, out)))
                        .ifPresent(block -> file.put("block", block));
            }
            files.add(file);
        }
        return files;
    }
}
