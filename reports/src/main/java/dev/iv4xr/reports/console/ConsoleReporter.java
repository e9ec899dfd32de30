package dev.iv4xr.reports.console;

import static dev.iv4xr.engine.text.Plurals.counted;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.CoveragePointCounts;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.reports.results.ResultsSection;
import dev.iv4xr.reports.results.RunResults;
import dev.iv4xr.reports.results.RunSummary;
import dev.iv4xr.reports.results.Terminal;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestRecord;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.reports.triage.FindingJson;
import dev.iv4xr.reports.triage.KnownEntries;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a line for each test as it ends, with its failures, and a summary. On a terminal it also shows progress. */
public final class ConsoleReporter implements Reporter {
    private static final int MAX_FAILURES = 5;
    private static final int MAX_FINDINGS = 20;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private boolean progressShown;
    private boolean isProgressHidden;

    public ConsoleReporter(PrintWriter out, PrintWriter err, Terminal terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    @Override
    public synchronized void progress(int done, int total, TestCase test, Event.@Nullable Sample latest) {
        if (terminal.live() && !isProgressHidden) {
            String doing =
                    latest == null ? "starting" : "cycle " + latest.moment().cycle() + ": " + latest.goal();
            out.print(terminal.redraw(
                    SourceExcerpt.printable("[" + (done + 1) + "/" + total + "] " + test.name() + " - " + doing)));
            out.flush();
            progressShown = true;
        }
    }

    /** It would overwrite what is typed at a prompt. */
    public synchronized void hideProgress(boolean hidden) {
        isProgressHidden = hidden;
        clearProgress();
    }

    private void clearProgress() {
        if (progressShown) {
            out.print(terminal.redraw(""));
            out.flush();
            progressShown = false;
        }
    }

    @Override
    public synchronized void testFinished(TestRecord record, Path folder) {
        clearProgress();
        TestResult result = record.result();
        out.println(terminal.paint(record.status(), word(record.status())) + " "
                + SourceExcerpt.printable(record.test().id()) + " ("
                + (record.status() == TestStatus.SKIPPED ? SourceExcerpt.printable(record.reason()) : figures(record))
                + ")");
        if (result.measures().containsKey("area")) {
            out.println("  covered: " + covered(result.measures()));
        }
        ResultsSection.INSTALLED.forEach(section -> section.line(result).ifPresent(line -> out.println("  " + line)));
        result.warnings().forEach(warning -> out.println("  warning: " + SourceExcerpt.printable(warning)));
        FindingJson.describeKnown(result).forEach(line -> out.println("  known: " + line));
        if (record.status() == TestStatus.EXPECTED_FAILURE) {
            out.println("  known: " + SourceExcerpt.printable(record.reason()));
            out.println("  found: " + FailureText.headline(result.failures().get(0)));
        } else if (!result.passed()) {
            out.println(record.failureText(
                    Math.max(
                            MAX_FAILURES,
                            Math.min(MAX_FINDINGS, result.findings().size())),
                    folder));
            out.println();
        }
    }

    private static String word(TestStatus status) {
        return switch (status) {
            case PASSED -> "PASS ";
            case FLAKY -> "FLAKY";
            case FAILED -> "FAIL ";
            case ERROR -> "ERROR";
            case EXPECTED_FAILURE -> "XFAIL";
            case SKIPPED -> "SKIP ";
            case INTERRUPTED, NOT_RUN -> "STOP ";
        };
    }

    @Override
    public synchronized void retrying(TestRecord failed) {
        clearProgress();
        out.println(terminal.paint(TestStatus.FLAKY, "RETRY") + " "
                + SourceExcerpt.printable(failed.test().id()) + " (" + figures(failed) + ")");
        out.println(
                "  found: " + FailureText.headline(failed.result().failures().get(0)));
    }

    private static String figures(TestRecord record) {
        TestResult result = record.result();
        return counted(result.cycles(), "cycle") + ", "
                + counted(result.checksPassed() + (long) result.checksFailed(), "check") + ", "
                + RunSummary.seconds(record.wallTime()) + " s"
                + (record.attempts().isEmpty()
                        ? ""
                        : ", try " + (record.attempts().size() + 1));
    }

    private static String covered(Map<String, Double> measures) {
        ToLongFunction<String> count = name -> measures.getOrDefault(name, 0.0).longValue();
        ToLongFunction<String> percent = name -> (long) (100 * measures.getOrDefault(name, 0.0) + 1e-9);
        return (count.applyAsLong("squares") == 0
                        ? ""
                        : percent.applyAsLong("area")
                                + (count.applyAsLong("squaresAtUnseenEdge") > 0
                                        ? "% of the known ground seen, "
                                        : "% of the ground seen, ")
                                + percent.applyAsLong("walked") + "% walked, ")
                + count.applyAsLong("entitiesUsed") + " of " + count.applyAsLong("entitiesUsable")
                + " usable entities used, "
                + (measures.containsKey("interactions")
                        ? counted(count.applyAsLong("interactions"), "interaction") + " of "
                                + counted(count.applyAsLong("interactionKinds"), "kind") + ", "
                        : "")
                + counted(count.applyAsLong("states"), "state") + ", "
                + counted(count.applyAsLong("transitions"), "transition")
                + (count.applyAsLong("deaths") == 0
                        ? ""
                        : "; the agent died " + counted(count.applyAsLong("deaths"), "time") + " in "
                                + counted(count.applyAsLong("sequences"), "sequence"));
    }

    public synchronized void cannotWrite(String reason) {
        clearProgress();
        err.println("iv4xr: cannot write results: " + SourceExcerpt.printable(reason));
    }

    /** For a merge, whose tests have not been shown as they ended. */
    private void printFailures(RunSummary summary) {
        for (TestOutcome test : summary.tests()) {
            if (test.status().isFailure() || test.isFlaky()) {
                TestStatus status = test.isFlaky() ? TestStatus.FLAKY : test.status();
                out.println(terminal.paint(status, word(status)) + " " + SourceExcerpt.printable(test.id()));
                test.lastFault().ifPresent(fault -> out.println(fault.text(summary.folder())));
                out.println();
            }
        }
    }

    @Override
    public synchronized void finish(RunResults run, OutputFolder folder) {
        clearProgress();
        RunSummary summary = run.summary();
        if (run.isMerged()) {
            printFailures(summary);
        }
        ResultsSection.INSTALLED.forEach(section -> section.print(run, terminal, out));
        CoveragePointCounts coverage = CoveragePointCounts.read(Stream.of(run.json()));
        if (!coverage.points().isEmpty()) {
            List<String> missed = coverage.missed();
            out.println("Coverage points: " + (coverage.points().size() - missed.size()) + " of "
                    + coverage.points().size() + " reached"
                    + (missed.isEmpty()
                            ? ""
                            : "; never reached: " + SourceExcerpt.printable(String.join(", ", missed))));
        }
        KnownEntries.lines(run.json()).forEach(out::println);
        if (summary.failOnFlaky() && summary.tests().stream().anyMatch(TestOutcome::isFlaky)) {
            out.println("A flaky test fails this run, because of --fail-on-flaky.");
        }
        out.println(summary.headline(terminal) + ". Results are in "
                + SourceExcerpt.printable(summary.folder().toString()));
    }
}
