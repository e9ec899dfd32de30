package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PluginOptions;
import dev.iv4xr.reports.output.Json;
import dev.iv4xr.runner.plugins.Plugins;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "schema", description = "Print the JSON Schema of a spec, for completion and checking in editors.")
final class SchemaCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() {
        RootCommand.dataOut(command).print(text(plugins));
        return ExitCodes.OK;
    }

    static String text(PluginOptions plugins) {
        return Json.tree(Plugins.planner(plugins.folders()).schema()).toPrettyString() + "\n";
    }
}
