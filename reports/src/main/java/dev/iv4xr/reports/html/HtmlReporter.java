package dev.iv4xr.reports.html;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.reports.results.RunResults;
import dev.iv4xr.reports.results.StoredResults;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Writes report.html, and the heatmap of each level that several tests played. */
public final class HtmlReporter implements Reporter {

    /** Tests beyond this number have a verdict but no replay. Failed tests come first. */
    private static final int MAX_DETAILED = 2000;

    private static final int MAX_FAILURES = 50;
    /** Bytes before compression, for the trace of one test. */
    private static final long ALLOWANCE = 8L << 20;
    /** Bytes before compression for the files of all failed tests together, and as much again for the others. */
    private static final long POOL = 96L << 20;

    @Override
    public void finish(RunResults run, OutputFolder folder) throws IOException {
        write(folder);
    }

    /**
     * Reads only results.json and the files that it names.
     *
     * @throws IOException also if a test's file cannot be read, but only after the rest of the report is written
     */
    public static void write(OutputFolder folder) throws IOException {
        ResultsFolderReader results = new ResultsFolderReader(folder.root());
        Optional<ObjectNode> run = results.read(
                StoredResults.NAME, file -> Json.requireVersion(Json.read(file, name -> true), StoredResults.VERSION));
        if (run.isPresent()) {
            folder.write("report.html", out -> fill(out, run.get(), results, folder));
        }
        if (!results.problems().isEmpty()) {
            throw new IOException("report.html lacks " + results.problems().get(0));
        }
    }

    private static void fill(OutputStream out, ObjectNode run, ResultsFolderReader results, OutputFolder folder)
            throws IOException {
        ReportPage page = new ReportPage(out);
        List<JsonNode> tests = run.path("tests").valueStream().toList();
        List<JsonNode> levels = new ArrayList<>();
        for (LevelHeatmap sum : LevelHeatmap.of(results, tests)) {
            sum.write(folder, page.blocks).ifPresent(levels::add);
        }
        List<ObjectNode> plays = objects(tests.stream()
                .flatMap(test ->
                        Stream.concat(Stream.of(test), test.path("attempts").valueStream())));
        MapDataPacker grounds = new MapDataPacker(results, page.blocks);
        int room = MAX_DETAILED;
        for (boolean wrong : List.of(true, false)) {
            List<ObjectNode> group = plays.stream()
                    .filter(play ->
                            wentWrong(play) == wrong && !play.path("artifacts").isEmpty())
                    .limit(room)
                    .toList();
            for (byte[] blocks : packed(group, results, wrong ? "wrong-" : "passed-")) {
                out.write(blocks);
            }
            group.forEach(grounds::add);
            room -= group.size();
        }
        TestDetails details = new TestDetails(results, page.blocks);
        List<ObjectNode> models = objects(run.path("models").valueStream());
        models.forEach(model -> details.addJoined(model, Math.min(2 * ALLOWANCE, POOL / models.size())));
        plays.forEach(HtmlReporter::trim);
        // JavaScript would round a long seed.
        run.put("seed", run.path("seed").asText());
        run.putArray("levels").addAll(levels);
        run.set("problems", Json.tree(results.problems()));
        page.end(Json.compact(run));
    }

    private static List<ObjectNode> objects(Stream<JsonNode> nodes) {
        return nodes.filter(JsonNode::isObject).map(ObjectNode.class::cast).toList();
    }

    /** Packs the tests in parallel, but always to the same bytes. */
    private static List<byte[]> packed(List<ObjectNode> group, ResultsFolderReader results, String prefix) {
        List<SortedMap<String, Long>> files = group.stream().map(results::files).toList();
        long allowance = allowance(files);
        return IntStream.range(0, group.size())
                .parallel()
                .mapToObj(index -> {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    new TestDetails(results, new DataBlocks(bytes, prefix + index + "-"))
                            .add(group.get(index), files.get(index), allowance);
                    return bytes.toByteArray();
                })
                .toList();
    }

    private static boolean wentWrong(JsonNode play) {
        return !play.path("status").asText().equals("passed");
    }

    /**
     * The largest allowance for one test with which all fit in the pool. Short tests leave their share to long ones.
     */
    private static long allowance(List<SortedMap<String, Long>> files) {
        long[] sizes = files.stream()
                .mapToLong(play ->
                        play.values().stream().mapToLong(Long::longValue).sum())
                .toArray();
        return LongStream.iterate(ALLOWANCE, bytes -> bytes / 2)
                .filter(bytes -> Arrays.stream(sizes)
                                .map(size -> Math.min(size, 2 * bytes))
                                .sum()
                        <= POOL)
                .findFirst()
                .orElseThrow();
    }

    private static void trim(ObjectNode play) {
        List<JsonNode> failures = play.path("failures").valueStream().toList();
        play.putArray("failures").addAll(failures.subList(0, Math.min(MAX_FAILURES, failures.size())));
        play.put("moreFailures", Math.max(0, failures.size() - MAX_FAILURES));
        play.put("seed", play.hasNonNull("seed") ? play.path("seed").asText() : null);
    }
}
