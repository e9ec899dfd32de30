package dev.iv4xr.goalmodels;

import dev.iv4xr.commands.Subcommand;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PlanOptions;
import dev.iv4xr.commands.options.PluginOptions;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.goalmodels.derivation.SuiteDerivation;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.runner.plugins.Plugins;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr derive}, which writes the test suites of a goal model. */
@Command(name = "derive", description = "Write the suites of a goal model, as specs.", sortOptions = false)
public final class DeriveCommand implements Subcommand, Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "GOAL_MODEL", description = "A goal model.")
    private Path model = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where the suites go. Default: ${DEFAULT-VALUE}.")
    private Path folder = Path.of("derived");

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        SuiteDerivation derivation = new SuiteDerivation(model, Plugins.planner(plugins.folders()));
        Optional<List<SuiteDerivation.Output>> outputs = derivation.into(folder);
        if (!PlanOptions.report(derivation.diagnostics(), err)) {
            return ExitCodes.INVALID_INPUT;
        }
        try {
            write(derivation, outputs.orElseThrow());
            return ExitCodes.OK;
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
    }

    private void write(SuiteDerivation derivation, List<SuiteDerivation.Output> outputs) throws IOException {
        for (SuiteDerivation.Output output : outputs) {
            Path file = output.file();
            Optional<String> objection = Files.exists(file) ? derivation.objection(file) : Optional.empty();
            if (objection.isPresent()) {
                throw new FileSystemException(
                        file.toString(), null, objection.get() + "; move it, or choose another --output");
            }
        }
        Files.createDirectories(folder);
        for (SuiteDerivation.Output output : outputs) {
            String text = output.text();
            if (text == null) {
                Files.deleteIfExists(output.file());
            } else {
                AtomicFiles.replace(output.file(), text);
            }
            if (output.tests() > 0) {
                command.commandLine()
                        .getOut()
                        .println(SourceExcerpt.printable(SourceExcerpt.file(output.file())) + ": "
                                + Plurals.counted(output.tests(), "test"));
            }
        }
    }
}
