package dev.iv4xr.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ScopeType;

/** The subcommands. Reading the flags of them all would take a tenth of a second, so only those in question are read. */
final class Commands {
    private record Entry(String name, Class<?> type) {}

    private static final List<Entry> ALL = List.of(
            new Entry("run", RunCommand.class),
            new Entry("merge", MergeCommand.class),
            new Entry("replay", ReplayCommand.class),
            new Entry("model", ModelCommand.class),
            new Entry("mutate", MutateCommand.class),
            new Entry("derive", DeriveCommand.class),
            new Entry("validate", ValidateCommand.class),
            new Entry("list", ListCommand.class),
            new Entry("init", InitCommand.class),
            new Entry("inspect", InspectCommand.class),
            new Entry("schema", SchemaCommand.class),
            new Entry("connectors", ConnectorsCommand.class),
            new Entry("serve", ServeCommand.class),
            new Entry("conform", ConformCommand.class),
            new Entry("completion", CompletionCommand.class));

    private static final String[] EXIT_CODES = {
        "0:no test failed",
        "1:a test or a check failed",
        "2:bad usage, an invalid spec or level, or no test to run",
        "3:the game could not be started, or results could not be written",
        "130, 143:interrupted; the reports are still written"
    };

    private Commands() {}

    static CommandLine of(Main main, List<String> args) {
        CommandLine root = new CommandLine(main);
        // No flag of the root takes a value, so the first word is the command.
        String word =
                args.stream().filter(arg -> !arg.startsWith("-")).findFirst().orElse("");
        List<Entry> named =
                ALL.stream().filter(entry -> entry.name.equals(word)).toList();
        // The root's own help, and the completion script, cover them all.
        boolean alone = !named.isEmpty() && args.indexOf(word) == 0 && !word.equals("completion");
        if (named.isEmpty()) {
            root.getCommandSpec().scopeType(ScopeType.LOCAL);
        }
        for (Entry entry : alone ? named : ALL) {
            root.addSubcommand(
                    entry.name, named.isEmpty() ? listing(entry.type.getAnnotation(Command.class)) : entry.type);
        }
        // Set last, since the subcommands would inherit it, and what their codes mean is their own.
        root.getCommandSpec()
                .usageMessage()
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(UsageMessageSpec.keyValuesMap(EXIT_CODES));
        return root;
    }

    /** Enough for the list in the help, and for suggestions. */
    private static CommandSpec listing(Command command) {
        CommandSpec spec = CommandSpec.create();
        spec.usageMessage().description(command.description());
        return spec;
    }
}
