package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.models.machine.MachineExpression;
import dev.iv4xr.models.written.WrittenModel;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.SpecPlanner;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** The command-line argument that names a written or inferred model. */
final class ModelArgument {
    @Parameters(paramLabel = "MODEL", description = "A written model (.yaml or .yml), or one that a test inferred.")
    private Path path = Path.of("");

    @Mixin
    private PlanOptions options;

    Path path() {
        return path;
    }

    SpecPlanner planner() {
        return options.planner();
    }

    boolean isWritten() {
        return isWritten(path);
    }

    static boolean isWritten(Path model) {
        String name = model.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".yaml") || name.endsWith(".yml");
    }

    static StoredModel requireStates(StoredModel model, Path file) {
        if (model.snapshot().start() < 0) {
            throw new InvalidInputException(null, "the model " + SourceExcerpt.file(file) + " has no states");
        }
        return model;
    }

    StoredModel inferred() {
        if (!options.params().isEmpty()) {
            throw new InvalidInputException(null, "-p is for written models, and this one is inferred");
        }
        return StoredModel.read(path);
    }

    /** Returns the work's exit code, or prints the mistakes found while reading or running the model. */
    int withWritten(CommandSpec command, ToIntFunction<WrittenModel> work) {
        PrintWriter err = command.commandLine().getErr();
        WrittenModel.ReadResult readResult = WrittenModel.read(path, options.planner(), options.params());
        if (!PlanOptions.report(readResult.plan(), err)) {
            return ExitCodes.INVALID_INPUT;
        }
        WrittenModel model = Objects.requireNonNull(readResult.model());
        return reporting(err, model.secrets(), diagnostics -> work.applyAsInt(model));
    }

    /** Returns the work's exit code, or prints its mistakes with their positions. */
    static int reporting(PrintWriter err, Secrets secrets, ToIntFunction<Diagnostics> work) {
        Diagnostics diagnostics = new Diagnostics();
        Optional<Integer> exit = diagnostics.attempt(() -> {
            try {
                return work.applyAsInt(diagnostics);
            } catch (MachineExpression.UndefinedValueException undefinedValueException) {
                throw new InvalidInputException(
                        undefinedValueException.source(), String.valueOf(undefinedValueException.getMessage()));
            }
        });
        diagnostics
                .list()
                .forEach(diagnostic -> err.println(secrets.mask(diagnostic).render()));
        return exit.orElse(ExitCodes.INVALID_INPUT);
    }
}
