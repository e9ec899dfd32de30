package dev.iv4xr.reports.results;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Finding;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.TestCase;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One test of a run, with its result and files so far.
 *
 * @param result empty unless the test has finished
 * @param artifacts paths relative to the output folder
 * @param rerun the command that runs it again
 * @param attempts its earlier tries, which all failed
 */
public record TestRecord(
        TestCase test,
        TestStatus status,
        TestResult result,
        Duration wallTime,
        Map<String, String> artifacts,
        String rerun,
        List<TestRecord> attempts) {
    private static final int MAX_FAILURES = 20;
    static final TestResult NO_RESULT = TestResult.unfinished(0, 0);

    public static TestRecord unfinished(TestCase test, TestStatus status) {
        return new TestRecord(test, status, NO_RESULT, Duration.ZERO, Map.of(), "", List.of());
    }

    /** This try, with the earlier ones as its attempts. */
    public TestRecord after(List<TestRecord> earlier) {
        boolean flaky = status == TestStatus.PASSED && !earlier.isEmpty();
        return new TestRecord(
                test, flaky ? TestStatus.FLAKY : status, result, wallTime, artifacts, rerun, List.copyOf(earlier));
    }

    /** With paths relative to the output folder; empty if nothing failed. */
    public String failureText() {
        return result.passed() ? "" : failureText(MAX_FAILURES, Path.of(""));
    }

    /** The first failures in full, and how to run the test again. */
    public String failureText(int most, Path folder) {
        List<Failure> failures = result.failures();
        String more = failures.size() > most
                ? "\nand " + (failures.size() - most) + " more failures, listed in results.json"
                : "";
        return failures.stream()
                        .limit(most)
                        .map(failure -> FailureText.of(failure) + reproduction(failure, folder))
                        .collect(Collectors.joining("\n"))
                + more + "\n  rerun: " + SourceExcerpt.printable(rerun);
    }

    private String reproduction(Failure failure, Path folder) {
        return result.findings().stream()
                .filter(finding -> finding.failure().equals(failure))
                .findFirst()
                .map(finding -> finding(finding, folder))
                .orElse("");
    }

    /** Lines to add to a finding's failure, each after a line feed. */
    String finding(Finding finding, Path folder) {
        Finding.Reproduction spec = finding.reproduction();
        String met = finding.count() > 1 ? "\n  met:   " + finding.count() + " times" : "";
        return spec == null
                ? met
                : met + "\n  spec:  " + SourceExcerpt.printable(SourceExcerpt.file(folder.resolve(path(spec.file()))))
                        + " ("
                        + Plurals.counted(spec.steps(), "step") + ", " + (spec.confirmed() ? "" : "not ")
                        + "confirmed in a fresh world)";
    }

    /** The path of one of its files, relative to the output folder; empty if that could not be written. */
    public String path(String file) {
        return artifacts.values().stream()
                .filter(path -> path.endsWith("/" + file))
                .findFirst()
                .orElse("");
    }

    public CoveragePointCounts coverage() {
        return CoveragePointCounts.of(test.points().own().stream(), List.of(this));
    }

    /** Why it is skipped or expected to fail; empty if it is neither. */
    public String reason() {
        return test.reason();
    }
}
