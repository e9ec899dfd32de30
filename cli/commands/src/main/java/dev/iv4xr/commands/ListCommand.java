package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.ShardOptions;
import dev.iv4xr.commands.options.SpecOptions;
import dev.iv4xr.commands.options.TestSelection;
import dev.iv4xr.reports.shard.RepeatedTests;
import dev.iv4xr.runner.junit.PlanSelector;
import dev.iv4xr.runner.junit.RunListener;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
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
    private TestSelection selection;

    @Mixin
    private ShardOptions sharding;

    @Override
    public Integer call() {
        PrintWriter err = command.commandLine().getErr();
        sharding.check(command);
        Optional<List<TestCase>> tests = specs.plan(err)
                .flatMap(plan -> selection
                        .choose(new PlanSelector(plan, 0, 1, RunListener.NONE), err)
                        .map(chosen -> new RepeatedTests(chosen.tests(), sharding.repeat(1), 0).tests())
                        .map(all -> sharding.assign(all, plan, specs.params(), Path.of(""), "", err)
                                .tests()));
        tests.ifPresent(found ->
                found.forEach(test -> RootCommand.dataOut(command).println(SourceExcerpt.printable(test.id()))));
        return tests.isPresent() ? ExitCodes.OK : ExitCodes.INVALID_INPUT;
    }
}
