package dev.iv4xr.reports.console;

import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.reports.results.Reporter;
import dev.iv4xr.reports.results.RunResults;
import dev.iv4xr.reports.results.RunSummary;
import dev.iv4xr.reports.results.Terminal;
import dev.iv4xr.reports.results.TestOutcome;
import dev.iv4xr.reports.results.TestStatus;
import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes annotations and a step summary for GitHub Actions. Anywhere else it does nothing. */
public final class GitHubReporter implements Reporter {
    /** GitHub shows this many errors for a step, and as many warnings. It silently drops the rest. */
    private static final int MAX_ANNOTATIONS = 10;
    /** GitHub drops a step's summary of over 1 MiB. */
    private static final long MAX_SUMMARY_BYTES = 1_000_000;

    private final Map<String, String> environment;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean active;
    private int errorsShown;
    private int warningsShown;

    private record Annotation(boolean error, TestOutcome.@Nullable Place place, String title, String message) {}

    public GitHubReporter(Map<String, String> environment, PrintWriter out, PrintWriter err) {
        this.environment = environment;
        this.out = out;
        active = "true".equals(environment.get("GITHUB_ACTIONS"));
        this.err = safeWriter(err);
    }

    /** A writer through which no text can become a command to GitHub's runner. */
    public PrintWriter safeWriter(PrintWriter writer) {
        return active ? new PrintWriter(new GitHubSafeWriter(writer), true) : writer;
    }

    public void annotate(List<Diagnostic> diagnostics) {
        show(diagnostics.stream()
                .map(each -> new Annotation(
                        each.fatal(),
                        each.source() == null ? null : TestOutcome.Place.of(each.source()),
                        "iv4xr",
                        SourceExcerpt.printable(each.message()))));
    }

    /** For errors that have no place in a file. */
    public void annotateProblems(List<String> problems) {
        show(problems.stream().map(problem -> new Annotation(true, null, "iv4xr", SourceExcerpt.printable(problem))));
    }

    @Override
    public void finish(RunResults run, OutputFolder folder) {
        // The shards of a merge have annotated their own tests.
        if (!run.isMerged()) {
            annotate(run.summary());
        }
        summarise(run.summary());
    }

    private void annotate(RunSummary run) {
        show(notable(run)
                .map(test -> new Annotation(
                        !test.isFlaky() || run.failOnFlaky(),
                        test.lastFault().map(TestOutcome.Fault::place).orElse(test.place()),
                        word(test) + ": " + test.id(),
                        text(test, run))));
    }

    /** Shows annotations up to the limit. A notice, which has a separate limit, counts the rest. */
    private void show(Stream<Annotation> annotations) {
        if (!active) {
            return;
        }
        int hidden = 0;
        for (Annotation each : annotations.toList()) {
            int shown = each.error() ? errorsShown++ : warningsShown++;
            if (shown < MAX_ANNOTATIONS) {
                command(each.error(), each.place(), each.title(), each.message());
            } else {
                hidden++;
            }
        }
        if (hidden > 0) {
            out.println("::notice title=iv4xr::" + hidden + " more are only in the log of this step, as GitHub shows "
                    + MAX_ANNOTATIONS + " errors and " + MAX_ANNOTATIONS + " warnings");
        }
    }

    /** The tests to mention, with failures before flaky tests. */
    private static Stream<TestOutcome> notable(RunSummary run) {
        return run.tests().stream()
                .filter(test -> test.fails(true) || test.status() == TestStatus.INTERRUPTED)
                .sorted(Comparator.comparing(TestOutcome::isFlaky));
    }

    private static String word(TestOutcome test) {
        return (test.isFlaky() ? TestStatus.FLAKY : test.status()).label();
    }

    private static String text(TestOutcome test, RunSummary run) {
        return test.lastFault().map(fault -> fault.text(run.folder())).orElse("the run ended during this test");
    }

    private void command(boolean error, TestOutcome.@Nullable Place place, String title, String message) {
        String where =
                place == null ? "" : "file=" + property(inWorkspace(place.file())) + ",line=" + place.line() + ",";
        out.println((error ? "::error " : "::warning ") + where + "title=" + property(title) + "::" + data(message));
    }

    /** GitHub looks for a file from the top of the repository, whatever the step's working folder. */
    private String inWorkspace(String file) {
        Path workspace =
                Path.of(environment.getOrDefault("GITHUB_WORKSPACE", "")).toAbsolutePath();
        Path absolute = Path.of(file).toAbsolutePath();
        return (absolute.startsWith(workspace) ? workspace.relativize(absolute).toString() : file)
                .replace(File.separatorChar, '/');
    }

    private static String data(String printable) {
        return printable.replace("%", "%25").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(SourceExcerpt.printable(text)).replace(":", "%3A").replace(",", "%2C");
    }

    private void summarise(RunSummary run) {
        String name = environment.getOrDefault("GITHUB_STEP_SUMMARY", "");
        if (!active || name.isEmpty()) {
            return;
        }
        Path file = Path.of(name);
        try {
            Files.writeString(
                    file,
                    markdown(run, MAX_SUMMARY_BYTES - file.toFile().length()),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            err.println("iv4xr: warning: cannot write the step summary: "
                    + SourceExcerpt.printable(OutputFolder.describe(e)));
        }
    }

    /** Each test is one line of HTML, since Markdown interprets nothing in such a block until a blank line ends it. */
    private static String markdown(RunSummary run, long room) {
        StringBuilder page = new StringBuilder(
                "\n### iv4xr\n\n" + run.headline(new Terminal(false, false)) + ", with seed " + run.seed() + ".\n\n");
        List<TestOutcome> tests = notable(run).toList();
        long left = room;
        for (int i = 0; i < tests.size(); i++) {
            TestOutcome test = tests.get(i);
            String entry = "<details" + (i == 0 ? " open" : "") + "><summary><b>" + word(test) + "</b> <code>"
                    + html(SourceExcerpt.printable(test.id())) + "</code></summary><pre>" + html(text(test, run))
                    + "</pre></details>\n\n";
            left -= entry.getBytes(StandardCharsets.UTF_8).length;
            if (left < 0) {
                return page + "And " + (tests.size() - i) + " more, listed in results.json.\n";
            }
            page.append(entry);
        }
        return page.toString();
    }

    private static String html(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\n", "&#10;");
    }
}
