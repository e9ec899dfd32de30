package dev.iv4xr.models.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.models.checkable.CheckableModel;
import dev.iv4xr.models.generation.CoverageCriterion;
import dev.iv4xr.models.generation.CoveringSuite;
import dev.iv4xr.models.machine.MachineTransition;
import dev.iv4xr.models.machine.StateMachine;
import dev.iv4xr.models.written.WrittenModel;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.language.ValueTypes;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code model generate} for written models, and the generation that they control. */
final class WrittenSuiteGenerator {
    private static final int MAX_PAIRS = 200_000;

    @Mixin
    private BoundOption bound;

    @Option(
            names = "--search-time",
            paramLabel = "TIME",
            description = "The most time for the evolutionary search past the bound. Default: 30s.")
    private String time = "30s";

    @Option(names = "--seed", paramLabel = "N", description = "The seed of that search. Default: 1.")
    private long seed = 1;

    /** Returns the exit code. */
    int write(WrittenModel model, CoverageCriterion criterion, int longest, GeneratedSpecOutput output) {
        model.requireGame();
        CoveringSuite suite = CoveringSuite.of(model.machine(), criterion, limits(model.machine(), criterion, longest));
        Map<String, List<MachineTransition>> tests = new LinkedHashMap<>();
        suite.tests()
                .forEach(edges -> tests.put(
                        "tour " + (tests.size() + 1) + ", to "
                                + model.machine()
                                        .states()
                                        .get(edges.get(edges.size() - 1).to()),
                        edges));
        String noun = criterion.name().toLowerCase(Locale.ROOT);
        Consumer<String> say = line -> output.say(model.secrets().mask(line));
        suite.infeasible().forEach(name -> say.accept("infeasible: " + name));
        suite.undecided().forEach(name -> say.accept("not reached within the bound: " + name));
        if (tests.isEmpty()) {
            throw new InvalidInputException(
                    null, "no run of this model covers anything past its start, so there is no test to write");
        }
        int exit = output.write(model.spec(model.name() + ", covering " + noun, tests, output.folder()), false);
        if (exit != ExitCodes.OK) {
            return exit;
        }

        say.accept(String.format(
                Locale.ROOT,
                "%s of %s in all: %,d of %,d %s covered, %,d infeasible%s. The search was %s.",
                CheckableModel.count(tests.size(), "test"),
                CheckableModel.count(
                        suite.tests().stream().mapToLong(List::size).sum(), "step"),
                suite.covered(),
                suite.targets(),
                noun,
                suite.infeasible().size(),
                suite.undecided().isEmpty() ? "" : ", " + suite.undecided().size() + " undecided",
                suite.exact() ? "exact" : "evolutionary past the bound"));
        return suite.undecided().isEmpty() ? ExitCodes.OK : ExitCodes.TEST_FAILED;
    }

    private CoveringSuite.Limits limits(StateMachine machine, CoverageCriterion criterion, int longest) {
        Duration searching = ValueTypes.duration(time);
        if (searching == null) {
            throw new InvalidInputException(null, "--search-time must be a time with its unit, such as 30s or 10m");
        }
        if (criterion == CoverageCriterion.PAIRS
                && machine.edges().stream()
                                .mapToLong(
                                        edge -> machine.exits().get(edge.to()).size())
                                .sum()
                        > MAX_PAIRS) {
            throw new InvalidInputException(null, "this model has more pairs than the limit of 200,000");
        }
        return new CoveringSuite.Limits(bound.value(), searching, seed, longest);
    }
}
