package dev.iv4xr.cli.report;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Result;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.outline.RollUp;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** A line for each test as it ends, with its failures, and a summary. On a terminal, also a line of live progress. */
public final class ConsoleReport {
    private static final int MOST_FAILURES = 5;
    private static final int MOST_FINDINGS = 20;

    private final PrintWriter out;
    private final PrintWriter err;
    private final Terminal terminal;
    private boolean progressShown;

    public ConsoleReport(PrintWriter out, PrintWriter err, Terminal terminal) {
        this.out = out;
        this.err = err;
        this.terminal = terminal;
    }

    synchronized void progress(int done, int total, TestCase test, Event.@Nullable Sample latest) {
        if (terminal.live()) {
            String doing =
                    latest == null ? "starting" : "cycle " + latest.moment().cycle() + ": " + latest.goal();
            out.print(terminal.redraw(
                    Excerpt.printable("[" + (done + 1) + "/" + total + "] " + test.name() + " - " + doing)));
            out.flush();
            progressShown = true;
        }
    }

    private void clearProgress() {
        if (progressShown) {
            out.print(terminal.redraw(""));
            out.flush();
            progressShown = false;
        }
    }

    synchronized void finished(TestRecord record, Path folder) {
        clearProgress();
        Result result = record.result();
        out.println(terminal.paint(record.status(), word(record.status())) + " "
                + Excerpt.printable(record.test().id()) + " ("
                + (record.status() == Status.SKIPPED ? Excerpt.printable(record.reason()) : figures(record)) + ")");
        if (result.measures().containsKey("area")) {
            out.println("  covered: " + covered(result.measures()));
        }
        LearningFigures.line(result).ifPresent(line -> out.println("  learned: " + line));
        result.warnings().forEach(warning -> out.println("  warning: " + Excerpt.printable(warning)));
        if (record.status() == Status.EXPECTED_FAILURE) {
            out.println("  known: " + Excerpt.printable(record.reason()));
            out.println("  found: " + FailureText.headline(result.failures().get(0)));
        } else if (!result.passed()) {
            out.println(record.failureText(
                    Math.max(
                            MOST_FAILURES,
                            Math.min(MOST_FINDINGS, result.findings().size())),
                    folder));
            out.println();
        }
    }

    private static String word(Status status) {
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

    synchronized void retrying(TestRecord failed) {
        clearProgress();
        out.println(terminal.paint(Status.FLAKY, "RETRY") + " "
                + Excerpt.printable(failed.test().id()) + " (" + figures(failed) + ")");
        out.println(
                "  found: " + FailureText.headline(failed.result().failures().get(0)));
    }

    private static String figures(TestRecord record) {
        Result result = record.result();
        return counted(result.cycles(), "cycle") + ", "
                + counted(result.checksPassed() + (long) result.checksFailed(), "check") + ", "
                + RunRecord.seconds(record.wallTime()) + " s"
                + (record.attempts().isEmpty()
                        ? ""
                        : ", try " + (record.attempts().size() + 1));
    }

    private static String covered(Map<String, Double> measures) {
        ToLongFunction<String> count = name -> measures.getOrDefault(name, 0.0).longValue();
        ToLongFunction<String> percent = name -> (long) (100 * measures.getOrDefault(name, 0.0) + 1e-9);
        return (count.applyAsLong("squares") == 0
                        ? ""
                        : percent.applyAsLong("area") + "% of the ground seen, " + percent.applyAsLong("walked")
                                + "% walked, ")
                + count.applyAsLong("entitiesUsed") + " of " + count.applyAsLong("entitiesSeen") + " entities used, "
                + counted(count.applyAsLong("states"), "state") + ", "
                + counted(count.applyAsLong("transitions"), "transition")
                + (count.applyAsLong("deaths") == 0
                        ? ""
                        : "; the agent died in " + count.applyAsLong("deaths") + " of "
                                + counted(count.applyAsLong("sequences"), "sequence"));
    }

    static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public synchronized void cannotWrite(String reason) {
        clearProgress();
        err.println("iv4xr: cannot write results: " + Excerpt.printable(reason));
    }

    synchronized void ended(RunRecord run) {
        clearProgress();
        print(GoalReport.rollUps(run.tests()), run.coverage(), run.summary());
    }

    /** For a merge, whose tests have not been shown as they ended. */
    public synchronized void merged(Summary summary, Coverage coverage, List<RollUp> rollUps) {
        for (Outcome test : summary.tests()) {
            if (test.status().isFailure() || test.isFlaky()) {
                Status status = test.isFlaky() ? Status.FLAKY : test.status();
                out.println(terminal.paint(status, word(status)) + " " + Excerpt.printable(test.id()));
                test.lastFault().ifPresent(fault -> out.println(fault.text(summary.folder())));
                out.println();
            }
        }
        print(rollUps, coverage, summary);
    }

    private void print(List<RollUp> rollUps, Coverage coverage, Summary summary) {
        rollUps.forEach(rollUp -> new GoalReport(rollUp, terminal, out).print());
        if (!coverage.points().isEmpty()) {
            List<String> missed = coverage.missed();
            out.println("Coverage points: " + (coverage.points().size() - missed.size()) + " of "
                    + coverage.points().size() + " reached"
                    + (missed.isEmpty() ? "" : "; never reached: " + Excerpt.printable(String.join(", ", missed))));
        }
        if (summary.failOnFlaky() && summary.tests().stream().anyMatch(Outcome::isFlaky)) {
            out.println("A flaky test fails this run, because of --fail-on-flaky.");
        }
        out.println(summary.headline(terminal) + ". Results are in "
                + Excerpt.printable(summary.folder().toString()));
    }
}
