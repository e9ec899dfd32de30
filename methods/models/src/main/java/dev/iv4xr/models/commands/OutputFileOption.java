package dev.iv4xr.models.commands;

import dev.iv4xr.commands.RootCommand;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.runner.files.AtomicFiles;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The {@code --output} flag, which sends a command's text to a file. */
final class OutputFileOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write. Default: standard output.")
    private @Nullable Path file;

    static OutputFileOption of(Path file) {
        OutputFileOption output = new OutputFileOption();
        output.file = file;
        return output;
    }

    /** Null for standard output. */
    @Nullable
    Path file() {
        return file;
    }

    boolean hasExtension(String extension) {
        return file != null
                && file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension.toLowerCase(Locale.ROOT));
    }

    /** Where the text will be saved; null if that is not known. */
    @Nullable
    Path folder() {
        return file == null ? null : file.toAbsolutePath().normalize().resolveSibling("");
    }

    /**
     * Returns the exit code.
     *
     * @param input the file that the text was made from, which must not be replaced
     */
    int write(String text, Path input, CommandSpec command) {
        if (file == null) {
            RootCommand.dataOut(command).print(text);
            return ExitCodes.OK;
        }
        try {
            if (Files.exists(file) && Files.isSameFile(file, input)) {
                throw new InvalidInputException(null, file + " is the input; choose another --output");
            }
            Files.createDirectories(Objects.requireNonNull(folder()));
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device cannot be replaced.
                Files.write(file, text.getBytes(StandardCharsets.UTF_8));
            } else {
                AtomicFiles.replace(file, text);
            }
            return ExitCodes.OK;
        } catch (IOException e) {
            return ExitCodes.cannotWrite(e, command);
        }
    }
}
