package dev.iv4xr.reports.results;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.runner.Verdict;
import java.util.Locale;

/** The status of a test in results.json. */
public enum TestStatus {
    PASSED,
    /** It passed after a try that failed. */
    FLAKY,
    EXPECTED_FAILURE,
    FAILED,
    /** The game could not be started or reached, which says nothing about the test. */
    ERROR,
    SKIPPED,
    INTERRUPTED,
    NOT_RUN;

    public static TestStatus of(Verdict verdict) {
        TestResult result = verdict.result();
        if (result.passed() || verdict.excused()) {
            return result.passed() ? PASSED : EXPECTED_FAILURE;
        }
        return result.failures().stream().anyMatch(failure -> failure.kind() == Failure.Kind.ENVIRONMENT)
                ? ERROR
                : FAILED;
    }

    /** Whether it is a verdict that fails a run. */
    public boolean isFailure() {
        return this == FAILED || this == ERROR;
    }

    /** Whether the run ended before the test had a verdict. */
    public boolean isUnfinished() {
        return this == INTERRUPTED || this == NOT_RUN;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
