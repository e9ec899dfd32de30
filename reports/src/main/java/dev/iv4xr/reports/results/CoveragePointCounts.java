package dev.iv4xr.reports.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How often each coverage point was reached, with 0 for one that is declared and never was. */
public record CoveragePointCounts(Map<String, Long> points) {

    public static CoveragePointCounts of(Stream<String> declared, List<TestRecord> tests) {
        Map<String, Long> points = new LinkedHashMap<>();
        declared.forEach(point -> points.put(point, 0L));
        tests.forEach(test ->
                test.result().covered().forEach((point, count) -> points.merge(point, (long) count, Long::sum)));
        return new CoveragePointCounts(points);
    }

    public List<String> missed() {
        return points.entrySet().stream()
                .filter(point -> point.getValue() == 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Sums the counts in the results.json of a run, or of each of its shards. */
    public static CoveragePointCounts read(Stream<? extends JsonNode> runs) {
        Map<String, Long> points = new LinkedHashMap<>();
        runs.forEach(run -> run.at("/coverage/points")
                .forEachEntry((point, count) -> points.merge(point, count.asLong(), Long::sum)));
        return new CoveragePointCounts(points);
    }

    public void addTo(ObjectNode coverage) {
        points.forEach(coverage.putObject("points")::put);
        missed().forEach(coverage.putArray("missed")::add);
    }
}
