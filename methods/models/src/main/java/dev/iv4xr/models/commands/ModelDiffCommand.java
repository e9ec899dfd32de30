package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.engine.text.Plurals;
import dev.iv4xr.models.diff.ModelChangeText;
import dev.iv4xr.models.diff.ModelComparison;
import dev.iv4xr.runner.model.StoredModel;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr model diff}, which compares the inferred models of two builds. */
@Command(name = "diff", description = "Say what has changed between the models of two builds. Exits 1 if anything has.")
final class ModelDiffCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "OLD", description = "The model of the earlier build.")
    private Path older = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW", description = "The model of the later build.")
    private Path newer = Path.of("");

    @Override
    public Integer call() {
        StoredModel before = read(older);
        StoredModel now = read(newer);
        if (!before.snapshot().abstraction().equals(now.snapshot().abstraction())) {
            throw new InvalidInputException(
                    null, "the two models have different abstractions, so they cannot be compared");
        }
        Object seed = before.origin().test().get("seed");
        Object otherSeed = now.origin().test().get("seed");
        ModelComparison comparison =
                new ModelComparison(before.snapshot(), now.snapshot(), Objects.equals(seed, otherSeed));
        if (!comparison.changes().isEmpty() && !Objects.equals(seed, otherSeed)) {
            throw new InvalidInputException(
                    null,
                    "the models differ ("
                            + ModelChangeText.of(comparison.changes().get(0))
                            + "), but their tests had different seeds, " + seed + " and " + otherSeed
                            + ", so the game may have drawn that at random; give both tests one 'seed'");
        }
        if (comparison.changes().isEmpty()
                && comparison.compared() == 0
                && !before.snapshot().transitions().isEmpty()) {
            throw new InvalidInputException(
                    null,
                    "the two models have no transition in common, so they cannot be compared; explore for longer");
        }
        PrintWriter out = command.commandLine().getOut();
        comparison.changes().forEach(change -> out.println(SourceExcerpt.printable(ModelChangeText.of(change))));
        comparison
                .undecided()
                .forEach(effect -> out.println(SourceExcerpt.printable(
                        "not compared, as only one model has tried it: " + ModelChangeText.effect(effect, ""))));
        int changes = comparison.changes().size();

        out.println((changes == 0 ? "No change" : Plurals.counted(changes, "change")) + "; "
                + comparison.compared() + " of the "
                + before.snapshot().transitions().size() + " earlier transitions could be compared.");
        return changes == 0 ? ExitCodes.OK : ExitCodes.TEST_FAILED;
    }

    private static StoredModel read(Path file) {
        if (ModelArgument.isWritten(file)) {
            throw new InvalidInputException(
                    null, "diff is for inferred models, and " + SourceExcerpt.file(file) + " is a written one");
        }
        return ModelArgument.requireStates(StoredModel.read(file), file);
    }
}
