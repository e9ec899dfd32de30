package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.reports.compare.Comparison;
import dev.iv4xr.reports.compare.ComparisonText;
import dev.iv4xr.reports.html.ComparisonPage;
import dev.iv4xr.reports.results.StoredResults;
import dev.iv4xr.runner.files.AtomicFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = "Say what is new, fixed, flaky, slower or less covered, and exit 1 if anything is worse.",
        sortOptions = false)
final class CompareCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "OLD", description = "The earlier results: a folder, or its results.json.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The later results.")
    private Path after = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(names = "--markdown", description = "Print Markdown, for a pull request.")
    private boolean markdown;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "Also write a report, with the heatmaps of both runs and their difference.")
    private @Nullable Path html;

    @Option(
            names = "--slower",
            paramLabel = "PERCENT",
            description = "How much a time may rise. Default: ${DEFAULT-VALUE}.")
    private int slower = 30;

    @Option(
            names = "--less-covered",
            paramLabel = "POINTS",
            description = "How many points a coverage in percent may fall. Default: ${DEFAULT-VALUE}.")
    private int lessCovered = 5;

    @Override
    public Integer call() {
        if (json && markdown) {
            throw new ParameterException(command.commandLine(), "--json cannot go with --markdown");
        }
        if (slower < 0 || lessCovered < 0) {
            throw new ParameterException(command.commandLine(), "--slower and --less-covered must be 0 or more");
        }
        if (html != null
                && (Files.isDirectory(html)
                        || (Files.exists(html.resolveSibling(StoredResults.NAME)) && html.endsWith("report.html")))) {
            throw new ParameterException(
                    command.commandLine(), "--html must name a file of its own, and not a folder or a run's report");
        }
        StoredResults old = StoredResults.read(StoredResults.locate(before));
        StoredResults now = StoredResults.read(StoredResults.locate(after));
        Comparison comparison =
                Comparison.of(old.tree(), now.tree(), new Comparison.Tolerance(slower / 100.0, lessCovered / 100.0));
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            JsonOutput.print(comparison.json(), out);
        } else {
            (markdown ? ComparisonText.markdown(comparison) : ComparisonText.console(comparison)).forEach(out::println);
        }
        try {
            if (html != null) {
                AtomicFiles.replace(html, ComparisonPage.of(comparison, old, now));
            }
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
        return comparison.isWorse() ? ExitCodes.TEST_FAILED : ExitCodes.OK;
    }
}
