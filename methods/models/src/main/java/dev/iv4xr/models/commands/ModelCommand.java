package dev.iv4xr.models.commands;

import dev.iv4xr.commands.Subcommand;
import picocli.CommandLine.Command;

/** The command {@code iv4xr model}, which groups the commands that work on state models. */
@Command(
        name = "model",
        description = "Work on a state model.",
        subcommands = {
            ModelGenerateCommand.class,
            ModelCheckCommand.class,
            ModelExportCommand.class,
            ModelDiffCommand.class
        })
public final class ModelCommand implements Subcommand {}
