package dev.iv4xr.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The subcommands. Reading the flags of them all would take a tenth of a second, so only those in question are read. */
final class Commands {
    private static final List<Class<?>> ALL = List.of(
            RunCommand.class,
            MergeCommand.class,
            ReplayCommand.class,
            ModelCommand.class,
            MutateCommand.class,
            DeriveCommand.class,
            ValidateCommand.class,
            ListCommand.class,
            InitCommand.class,
            InspectCommand.class,
            SchemaCommand.class,
            ConnectorsCommand.class,
            ServeCommand.class,
            ConformCommand.class,
            CompletionCommand.class);

    private Commands() {}

    static CommandLine of(Main main, List<String> args) {
        CommandLine root = new CommandLine(main);
        for (Class<?> type : ALL) {
            Command command = type.getAnnotation(Command.class);
            boolean needed = args.contains(command.name()) || args.contains(CompletionCommand.NAME);
            root.addSubcommand(command.name(), needed ? type : listing(command));
        }
        return root;
    }

    /** Enough for the list in the help, and for suggestions. */
    private static CommandSpec listing(Command command) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(command.description());
        return spec;
    }
}
