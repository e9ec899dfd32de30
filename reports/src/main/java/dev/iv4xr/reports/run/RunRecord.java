package dev.iv4xr.reports.run;

import dev.iv4xr.reports.results.CoveragePointCounts;
import dev.iv4xr.reports.results.RunSummary;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestRecord;
import dev.iv4xr.reports.shard.ShardAssignment;
import dev.iv4xr.specs.diagnostic.Secrets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;

/**
 * A run as it stands at one moment.
 *
 * @param complete whether it has done all that it was to do, and has written every file
 * @param checksums of the files written so far, by their paths within the folder
 */
public record RunRecord(
        RunSettings settings,
        Instant started,
        Duration wallTime,
        Path folder,
        boolean complete,
        List<TestRecord> tests,
        Secrets secrets,
        SortedMap<String, String> checksums) {

    long seed() {
        return settings.seed();
    }

    public RunSummary summary() {
        ShardAssignment assignment = settings.assignment();
        return new RunSummary(
                assignment == null ? "" : "Shard " + assignment.shard(),
                seed(),
                started,
                wallTime,
                folder,
                complete,
                settings.failOnFlaky(),
                tests.stream().map(test -> TestOutcome.of(test, seed())).toList());
    }

    CoveragePointCounts coverage() {
        return CoveragePointCounts.of(
                tests.stream()
                        .flatMap(record -> Stream.concat(
                                record.test().points().ofSpec().stream(), record.test().points().own().stream())),
                tests);
    }
}
