package dev.iv4xr.cli;

import dev.iv4xr.engine.model.Comparison;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.diagnostic.Mistake;
import dev.iv4xr.specs.model.ChangeText;
import dev.iv4xr.specs.model.StoredModel;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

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
        if (!before.chart().abstraction().equals(now.chart().abstraction())) {
            throw new Mistake(null, "the two models have different abstractions, so they cannot be compared");
        }
        Object seed = before.origin().test().get("seed");
        Object otherSeed = now.origin().test().get("seed");
        Comparison comparison = new Comparison(before.chart(), now.chart(), Objects.equals(seed, otherSeed));
        if (!comparison.changes().isEmpty() && !Objects.equals(seed, otherSeed)) {
            throw new Mistake(
                    null,
                    "the models differ (" + ChangeText.of(comparison.changes().get(0))
                            + "), but their tests had different seeds, " + seed + " and " + otherSeed
                            + ", so the game may have drawn that at random; give both tests one 'seed'");
        }
        if (comparison.changes().isEmpty()
                && comparison.compared() == 0
                && !before.chart().transitions().isEmpty()) {
            throw new Mistake(
                    null,
                    "the two models have no transition in common, so they cannot be compared; explore for longer");
        }
        PrintWriter out = command.commandLine().getOut();
        comparison.changes().forEach(change -> out.println(Excerpt.printable(ChangeText.of(change))));
        comparison
                .undecided()
                .forEach(wire -> out.println(Excerpt.printable(
                        "not compared, as only one model has tried it: " + ChangeText.wire(wire, ""))));
        int changes = comparison.changes().size();

        out.println((changes == 0 ? "No change" : changes == 1 ? "1 change" : changes + " changes") + "; "
                + comparison.compared() + " of the "
                + before.chart().transitions().size() + " earlier transitions could be compared.");
        return changes == 0 ? Exit.OK : Exit.TEST_FAILED;
    }

    private static StoredModel read(Path file) {
        if (ModelFile.isWritten(file)) {
            throw new Mistake(null, "diff is for inferred models, and " + Excerpt.file(file) + " is a written one");
        }
        StoredModel model = StoredModel.read(file);
        if (model.chart().start() < 0) {
            throw new Mistake(null, "the model " + Excerpt.file(file) + " has no states");
        }
        return model;
    }
}
