package dev.iv4xr.models.commands;

import dev.iv4xr.commands.RunCommand;
import dev.iv4xr.commands.Subcommand;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.SpecOptions;
import dev.iv4xr.commands.options.TestSelection;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.models.mutation.MutantResult;
import dev.iv4xr.models.mutation.MutantTests;
import dev.iv4xr.models.mutation.MutationAnalysis;
import dev.iv4xr.models.mutation.MutationReport;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.runner.junit.PlanSelector;
import dev.iv4xr.runner.junit.RunListener;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.FailureText;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.plan.TestCase;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr mutate}, which scores a suite by the mutants that it kills. */
@Command(
        name = "mutate",
        description = "Run specs on games with faults put in, and report the faults that they miss.",
        sortOptions = false,
        exitCodeList = {
            "0:every mutant was judged, and the score is high enough",
            "1:a test fails on the original, or the score is under --min-score",
            "2:bad usage, an invalid spec or level, or no test or mutant to run",
            "3:the game could not be started, a mutant is undecided, or the report could not be written"
        })
public final class MutateCommand implements Subcommand, Callable<Integer> {
    private static final String REPORT = "mutation.json";

    @Spec
    private CommandSpec command;

    @Mixin
    private SpecOptions specs;

    @Mixin
    private TestSelection selection;

    @Mixin
    private MutantSelection mutants;

    @Option(names = "--min-score", paramLabel = "SHARE", description = "Exit 1 if a smaller share is killed: 0 to 1.")
    private double minScore;

    @Option(names = "--list", description = "Print the mutants, and play nothing.")
    private boolean list;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The report goes to mutation/ in it. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("iv4xr-results");

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the tests and of --sample. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many mutants are played side by side. Default: ${DEFAULT-VALUE}.")
    private int jobs = 1;

    @Override
    public Integer call() {
        RunCommand.checkJobs(jobs, command);
        if (!(minScore >= 0 && minScore <= 1)) {
            throw new ParameterException(command.commandLine(), "--min-score must be from 0 to 1, as in 0.8");
        }
        PrintWriter err = command.commandLine().getErr();
        return specs.plan(err)
                .flatMap(plan -> selection
                        .choose(new PlanSelector(plan, seed, jobs, RunListener.NONE), err)
                        .map(chosen -> mutate(chosen.tests(), plan)))
                .orElse(ExitCodes.INVALID_INPUT);
    }

    private int mutate(List<TestCase> chosen, SpecPlan plan) {
        Secrets secrets = plan.secrets();
        secrets.requireValues();
        List<TestCase> tests =
                chosen.stream().filter(MutationAnalysis::takesPart).toList();
        if (tests.isEmpty()) {
            throw new InvalidInputException(
                    null, "every test is skipped or expected to fail, so none can kill a mutant");
        }
        List<MutantTests> offered = MutantTests.of(tests);
        if (offered.isEmpty()) {
            throw new InvalidInputException(
                    null,
                    "there is nothing to mutate: "
                            + tests.get(0).sut().connector().name() + " offers no mutants of this game");
        }
        List<MutantTests> candidates = mutants.choose(offered, seed);
        if (list) {
            candidates.forEach(candidate -> say(MutationReport.title(candidate.mutant(), secrets)));
            return ExitCodes.OK;
        }
        try (OutputFolder folder = new OutputFolder(out.resolve("mutation"));
                MutationAnalysis analysis = new MutationAnalysis(tests, seed, jobs, secrets)) {
            folder.prepare(plan.namedFiles().toList());
            List<MutantResult.Cause> failures = analysis.baseline();
            if (!failures.isEmpty()) {
                return refuse(failures, "the suite does not pass on the original");
            }
            say("The suite passes on the original. Tests: " + tests.size() + ". Mutants: " + candidates.size() + ".");
            AtomicInteger done = new AtomicInteger();
            List<MutantResult> results =
                    analysis.judge(candidates, result -> showProgress(done.incrementAndGet(), candidates.size()));
            // A test that now fails on any game, perhaps because of a leftover file, would have killed every mutant.
            failures = analysis.baseline();
            if (!failures.isEmpty()) {
                return refuse(failures, "the suite no longer passes on the original, so a kill may be none");
            }
            return conclude(new MutationReport(results, offered.size(), seed, secrets), folder);
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
    }

    /** Prints a line after each tenth, if there are enough mutants to make the user wait. */
    private void showProgress(int done, int all) {
        if (all >= 50 && done < all && 10 * done / all > 10 * (done - 1) / all) {
            say("  " + done + " played");
        }
    }

    private int refuse(List<MutantResult.Cause> failures, String reason) {
        for (MutantResult.Cause cause : failures) {
            say("FAIL  " + SourceExcerpt.printable(cause.test().id()));
            say(FailureText.of(cause.failure()));
        }
        say("There is no score, as " + reason + ".");
        return failures.stream().anyMatch(cause -> cause.failure().kind() == Failure.Kind.ENVIRONMENT)
                ? ExitCodes.ENVIRONMENT
                : ExitCodes.TEST_FAILED;
    }

    private int conclude(MutationReport report, OutputFolder folder) throws IOException {
        report.print(command.commandLine().getOut());
        folder.write(REPORT, Json.pretty(report.json()));
        say("The report is in "
                + SourceExcerpt.printable(folder.root().resolve(REPORT).toString()));
        if (report.score() < minScore) {
            say("The score is under the minimum of " + minScore + ".");
        }
        if (report.count(MutantResult.Kind.UNDECIDED) > 0) {
            return ExitCodes.ENVIRONMENT;
        }
        return report.score() < minScore ? ExitCodes.TEST_FAILED : ExitCodes.OK;
    }

    private void say(String line) {
        command.commandLine().getOut().println(line);
    }
}
