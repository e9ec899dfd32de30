package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.models.generation.CoverageCriterion;
import dev.iv4xr.models.inferred.InferredSuite;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr model generate}, which writes a spec whose tests cover a model. */
@Command(name = "generate", description = "Write a spec whose tests cover a model.", sortOptions = false)
final class ModelGenerateCommand implements Callable<Integer> {
    private static final int LONGEST_WRITTEN = 100;

    /** Each action of an inferred model comes with several checks. */
    private static final int LONGEST_INFERRED = 25;

    @Spec
    private CommandSpec command;

    @Mixin
    private ModelArgument model;

    @Mixin
    private OutputFileOption destination;

    @Option(
            names = "--cover",
            paramLabel = "WHAT",
            description = "states, transitions or pairs; for an inferred model, also effects. Default: transitions.")
    private CoverageCriterion cover = CoverageCriterion.TRANSITIONS;

    @Option(
            names = "--max-steps",
            paramLabel = "N",
            description =
                    "The most transitions in a test, unless it takes more to get to a target. Default: 100, or 25 for an inferred model.")
    private @Nullable Integer longest;

    @Option(names = "--no-rehearsal", description = "For an inferred model: do not try the tests out on its game.")
    private boolean noRehearsal;

    @Mixin
    private WrittenSuiteGenerator written;

    @Override
    public Integer call() {
        if (model.isWritten() && cover == CoverageCriterion.EFFECTS) {
            throw new InvalidInputException(
                    null, "--cover effects is for inferred models; choose states, transitions or pairs");
        }
        int steps = Objects.requireNonNullElse(longest, model.isWritten() ? LONGEST_WRITTEN : LONGEST_INFERRED);
        if (steps < 1) {
            throw new InvalidInputException(null, "--max-steps must be 1 or more");
        }
        GeneratedSpecOutput output = new GeneratedSpecOutput(destination, model, command);
        return model.isWritten()
                ? model.withWritten(command, source -> written.write(source, cover, steps, output))
                : fromInferred(steps, output);
    }

    private int fromInferred(int steps, GeneratedSpecOutput output) {
        InferredSuite suite =
                InferredSuite.of(model.inferred(), cover, steps, noRehearsal ? null : model.planner(), output.folder());
        int exit = output.write(suite.spec(), !suite.validated());
        if (exit != ExitCodes.OK) {
            return exit;
        }
        suite.notes().forEach(output::say);
        return suite.contradicted() ? ExitCodes.TEST_FAILED : ExitCodes.OK;
    }
}
