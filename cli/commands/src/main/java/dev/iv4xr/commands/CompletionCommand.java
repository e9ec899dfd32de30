package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh. Use it with: source <(iv4xr completion)")
final class CompletionCommand implements Callable<Integer> {

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() {
        RootCommand.dataOut(command)
                .print(AutoComplete.bash(command.root().name(), command.root().commandLine()));
        return ExitCodes.OK;
    }
}
