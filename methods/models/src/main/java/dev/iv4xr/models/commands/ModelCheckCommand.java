package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.models.checkable.CheckReport;
import dev.iv4xr.models.checkable.CheckableModel;
import dev.iv4xr.models.checkable.InferredCheckableModel;
import dev.iv4xr.models.checkable.ModelPropertyReader;
import dev.iv4xr.models.checking.ModelChecker;
import dev.iv4xr.models.checking.ModelProperty;
import dev.iv4xr.models.written.WrittenCheckableModel;
import dev.iv4xr.models.written.WrittenModel;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.specs.diagnostic.Diagnostics;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.Secrets;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.yaml.YamlFile;
import dev.iv4xr.specs.yaml.YamlNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr model check}, which decides the properties of a written or inferred model. */
@Command(
        name = "check",
        description = "Decide reachability, dead ends and temporal properties of a model. Exits 1 unless all hold.",
        sortOptions = false)
final class ModelCheckCommand implements Callable<Integer> {
    /** The product search may pair each state with several states of the formula. */
    private static final int PAIRS_EACH = 5;

    @Spec
    private CommandSpec command;

    @Mixin
    private ModelArgument model;

    @Option(names = "--reachable", paramLabel = "CONDITION", description = "Some run must get to where this holds.")
    private List<String> reachable = new ArrayList<>();

    @Option(
            names = "--no-dead-end",
            paramLabel = "CONDITION",
            description = "Until this has held, there must always be a way to where it does.")
    private List<String> noDeadEnd = new ArrayList<>();

    @Option(
            names = "--property",
            paramLabel = "FORMULA",
            description = "Every run must satisfy this, written in YAML as in a spec. These three flags may be"
                    + " repeated, and replace the model's own properties.")
    private List<String> properties = new ArrayList<>();

    @Mixin
    private BoundOption bound;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "SPEC",
            description = "Write the counterexamples and witnesses as a spec that replays them.")
    private @Nullable Path file;

    private @Nullable GeneratedSpecOutput output;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        output = file == null ? null : new GeneratedSpecOutput(OutputFileOption.of(file), model, command);
        if (model.isWritten()) {
            return model.withWritten(
                    command,
                    written -> ModelArgument.reporting(
                            err, written.secrets(), diagnostics -> check(written, diagnostics)));
        }
        StoredModel stored = ModelArgument.requireStates(model.inferred(), model.path());
        InferredCheckableModel checkable = new InferredCheckableModel(stored);
        checkable
                .ambiguity()
                .ifPresent(line -> err.println("iv4xr: warning: " + SourceExcerpt.printable(line)
                        + ", so the abstraction hides something, and a run of the model may be none of the game"));
        return ModelArgument.reporting(
                err,
                new Secrets(),
                diagnostics -> check(
                        checkable,
                        asked(checkable.modelPropertyReader(diagnostics), List.of(), diagnostics),
                        new Secrets()));
    }

    private int check(WrittenModel written, Diagnostics diagnostics) {
        List<ModelProperty> modelProperties =
                asked(written.modelPropertyReader(diagnostics), written.modelProperties(), diagnostics);
        if (output != null) {
            written.requireGame();
        }
        return check(new WrittenCheckableModel(written, bound.value()), modelProperties, written.secrets());
    }

    private List<ModelProperty> asked(ModelPropertyReader reader, List<ModelProperty> own, Diagnostics diagnostics) {
        List<YamlNode> flags = new ArrayList<>();
        reachable.forEach(condition -> flags.add(ModelPropertyReader.flag(ModelPropertyReader.REACHABLE, condition)));
        noDeadEnd.forEach(condition -> flags.add(ModelPropertyReader.flag(ModelPropertyReader.NO_DEAD_END, condition)));
        flags.addAll(diagnostics.readAll(properties, text -> {
            if (text.isBlank()) {
                throw new InvalidInputException(null, "--property needs a formula, such as 'never: vars.health < 0'");
            }
            return YamlFile.parse(Path.of("--property"), text, diagnostics);
        }));
        if (flags.isEmpty() && own.isEmpty()) {
            throw new InvalidInputException(
                    null,
                    "there is nothing to check; give --reachable, --no-dead-end or --property"
                            + (model.isWritten() ? ", or add 'properties' to the model" : ""));
        }
        List<ModelProperty> modelProperties = flags.isEmpty() ? own : reader.read(flags);
        if (diagnostics.errorCount() > 0) {
            throw InvalidInputException.recorded();
        }
        return modelProperties;
    }

    private int check(CheckableModel checkable, List<ModelProperty> modelProperties, Secrets secrets) {
        PrintWriter out = command.commandLine().getOut();
        ModelChecker checker = new ModelChecker(checkable.graph(), checkable, PAIRS_EACH * bound.value());
        CheckReport report = new CheckReport(checkable);
        for (ModelProperty property : modelProperties) {
            report.add(property, checker.check(property))
                    .forEach(line -> out.println(SourceExcerpt.printable(secrets.mask(line))));
        }
        out.println(report.summary());
        int verdict = report.allHold() ? ExitCodes.OK : ExitCodes.TEST_FAILED;
        if (output == null) {
            return verdict;
        }
        List<CheckableModel.Replay> replays = report.replays();
        if (replays.isEmpty()) {
            output.say("There is no run to replay, so " + file + " is not written.");
            return verdict;
        }
        int exit = output.write(checkable.spec(replays, output.folder()), true);
        if (exit == ExitCodes.OK) {
            output.say("These runs are not confirmed on the game; " + file + " tries them.");
        }
        return Math.max(verdict, exit);
    }
}
