package dev.iv4xr.cli;

import dev.iv4xr.cli.shard.Rounds;
import dev.iv4xr.specs.diagnostic.Excerpt;
import dev.iv4xr.specs.junit.Observer;
import dev.iv4xr.specs.junit.PlanSelector;
import dev.iv4xr.specs.plan.TestCase;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "list", description = "Print the ids of the tests that would run, one a line.")
final class ListCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private SpecOptions specs;

    @Mixin
    private Selection selection;

    @Mixin
    private Portion portion;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        portion.check(command);
        Optional<List<TestCase>> tests = specs.plan(err)
                .flatMap(plan -> selection
                        .choose(new PlanSelector(plan, 0, 1, Observer.NONE), err)
                        .map(chosen -> new Rounds(chosen.tests(), portion.repeat(1), 0).tests())
                        .map(all -> portion.deal(all, plan, specs.params(), Path.of(""), "", err)
                                .tests()));
        tests.ifPresent(found -> found.forEach(test -> Main.dataOut(command).println(Excerpt.printable(test.id()))));
        return tests.isPresent() ? Exit.OK : Exit.MISTAKE;
    }
}
