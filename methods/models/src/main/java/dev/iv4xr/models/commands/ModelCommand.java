package dev.iv4xr.models.commands;

import dev.iv4xr.commands.Subcommand;
import picocli.CommandLine.Command;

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
