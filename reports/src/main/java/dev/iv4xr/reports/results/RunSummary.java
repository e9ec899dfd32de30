package dev.iv4xr.reports.results;

import dev.iv4xr.engine.text.Plurals;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The verdicts of a run or a merge. The last line of the console, junit.xml and the exit code all come from it.
 *
 * @param part which shard it is; empty for a whole run
 * @param complete whether it has done all that it was to do, and has written every file
 */
public record RunSummary(
        String part,
        long seed,
        Instant started,
        Duration wallTime,
        Path folder,
        boolean complete,
        boolean failOnFlaky,
        List<TestOutcome> tests) {

    public RunSummary incomplete() {
        return new RunSummary(part, seed, started, wallTime, folder, false, failOnFlaky, tests);
    }

    public long count(TestStatus status) {
        return tests.stream().filter(test -> test.status() == status).count();
    }

    /** As in "3 tests: 2 passed, 1 failed in 0.512 s". */
    public String headline(Terminal terminal) {
        String counts = Stream.of(TestStatus.values())
                .filter(status -> count(status) > 0)
                .map(status -> terminal.paint(status, count(status) + " " + status.label()))
                .collect(Collectors.joining(", "));
        return (part.isEmpty() ? "" : part + ", ") + Plurals.counted(tests.size(), "test") + ": "
                + (tests.isEmpty() ? "none fell to it" : counts + " in " + seconds(wallTime) + " s");
    }

    /** With exactly three decimals, in any locale. */
    public static BigDecimal seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toMillis(), 3);
    }
}
