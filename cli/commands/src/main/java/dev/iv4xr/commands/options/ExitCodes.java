package dev.iv4xr.commands.options;

import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.RunSummary;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** The exit codes. 130 and 143, for SIGINT and SIGTERM, come from the JVM. */
public final class ExitCodes {
    public static final int OK = 0;
    public static final int TEST_FAILED = 1;
    /** Bad usage, an invalid spec or level, or no test to run: nothing ran. */
    public static final int INVALID_INPUT = 2;
    /** The game could not be started or reached, or results could not be written. */
    public static final int ENVIRONMENT = 3;

    private ExitCodes() {}

    public static int of(RunSummary run) {
        if (!run.complete() || run.count(TestStatus.ERROR) > 0) {
            return ENVIRONMENT;
        }
        return run.tests().stream().anyMatch(test -> test.fails(run.failOnFlaky())) ? TEST_FAILED : OK;
    }

    /** Prints that a file could not be written, and returns the exit code for that. */
    public static int cannotWrite(IOException problem, CommandSpec command) {
        command.commandLine()
                .getErr()
                .println("iv4xr: cannot write " + SourceExcerpt.printable(OutputFolder.describe(problem)));
        return ENVIRONMENT;
    }
}
