package dev.iv4xr.models.commands;

import dev.iv4xr.specs.diagnostic.Diagnostic;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import dev.iv4xr.specs.plan.SpecPlan;
import dev.iv4xr.specs.yaml.YamlFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Writes the spec that a {@code model} command generates, without replacing a user's file, and prints the report on it.
 */
final class GeneratedSpecOutput {
    private static final String MARK = "# Written by 'iv4xr model'.";
    private static final String NOTICE = " While this line is here, that command may replace the file.\n";

    private final OutputFileOption output;
    private final ModelArgument model;
    private final CommandSpec command;

    /** @throws InvalidInputException if the output would replace a file that the user wrote */
    GeneratedSpecOutput(OutputFileOption output, ModelArgument model, CommandSpec command) {
        this.output = output;
        this.model = model;
        this.command = command;
        Path file = output.file();
        if (file != null && Files.isRegularFile(file) && !isReplaceable(file)) {
            throw new InvalidInputException(
                    null,
                    "'iv4xr model' did not write " + file
                            + ", so it is not replaced; move it, or choose another --output");
        }
    }

    private static boolean isReplaceable(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(MARK.length() + NOTICE.length()), StandardCharsets.UTF_8);
            return start.isEmpty() || start.contains(MARK);
        } catch (IOException e) {
            return false;
        }
    }

    /** Where the spec will be saved; null if that is not known. */
    @Nullable
    Path folder() {
        return output.folder();
    }

    /**
     * Returns the exit code.
     *
     * @param unconfirmed whether the spec makes claims that have not been tried on the game
     */
    int write(String spec, boolean unconfirmed) {
        String text = MARK + (unconfirmed ? " Not confirmed on the game." : "") + NOTICE + spec;
        if (text.getBytes(StandardCharsets.UTF_8).length > YamlFile.MAX_BYTES) {
            throw unfit("it is larger than the limit of 8 MB");
        }
        SpecPlan plan = model.planner().plan(Objects.requireNonNullElse(output.file(), model.path()), text);
        // Other mistakes may be specific to this machine, such as a missing plugin.
        for (Diagnostic diagnostic : plan.diagnostics()) {
            if (diagnostic.fatal() && diagnostic.message().contains("the limit")) {
                throw unfit(diagnostic.message());
            }
        }
        if (plan.tests().size() > 1 && !plan.tests().get(0).sut().fresh()) {
            warn("each test needs a fresh world, and this game has 'fresh: false'; run them one by one with --name");
        }
        return output.write(text, model.path(), command);
    }

    private static InvalidInputException unfit(String problem) {
        return new InvalidInputException(null, "the spec is not written, as it could not be run: " + problem);
    }

    private void warn(String line) {
        command.commandLine().getErr().println("iv4xr: warning: " + SourceExcerpt.printable(line));
    }

    /** Prints a line of the report, on standard error if the spec goes to standard output. */
    void say(String line) {
        (folder() == null
                        ? command.commandLine().getErr()
                        : command.commandLine().getOut())
                .println(SourceExcerpt.printable(line));
    }
}
