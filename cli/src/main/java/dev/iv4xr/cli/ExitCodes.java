package dev.iv4xr.cli;

import dev.iv4xr.cli.report.RunSummary;
import dev.iv4xr.cli.report.TestStatus;

/** The exit codes. 130 and 143, for SIGINT and SIGTERM, come from the JVM. */
final class ExitCodes {
    static final int OK = 0;
    static final int TEST_FAILED = 1;
    /** Bad usage, an invalid spec or level, or no test to run: nothing ran. */
    static final int MISTAKE = 2;
    /** The game could not be started or reached, or results could not be written. */
    static final int ENVIRONMENT = 3;

    private ExitCodes() {}

    static int of(RunSummary run) {
        if (!run.complete() || run.count(TestStatus.ERROR) > 0) {
            return ENVIRONMENT;
        }
        return run.tests().stream().anyMatch(test -> test.fails(run.failOnFlaky())) ? TEST_FAILED : OK;
    }
}
