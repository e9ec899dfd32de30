package dev.iv4xr.models.commands;

import dev.iv4xr.models.diagram.Diagram;
import dev.iv4xr.models.diagram.DiagramFormat;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code iv4xr model export}, which writes a model as a diagram. */
@Command(name = "export", description = "Write a model as a graph.", sortOptions = false)
final class ModelExportCommand implements Callable<Integer> {
    private static final Pattern GRAPH = Pattern.compile("digraph|(<\\?xml[^>]*>\\s*)?<(svg|graphml)");

    @Spec
    private CommandSpec command;

    @Mixin
    private ModelArgument model;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "dot, graphml or svg. Default: as the output's name ends, or dot.")
    private @Nullable DiagramFormat format;

    @Option(names = "--abstract", description = "Join the states that have the same values, wherever the agent is.")
    private boolean abstracted;

    @Mixin
    private OutputFileOption output;

    @Override
    public Integer call() {
        DiagramFormat chosen = format != null
                ? format
                : Stream.of(DiagramFormat.values())
                        .filter(each -> output.hasExtension(each.name()))
                        .findFirst()
                        .orElseGet(this::usualFormat);
        requireNoOtherFile();
        if (!model.isWritten()) {
            return output.write(
                    chosen.write(Diagram.of(model.inferred().snapshot(), abstracted)), model.path(), command);
        }
        if (abstracted) {
            throw new InvalidInputException(null, "--abstract is for inferred models, and this one is written");
        }
        return model.withWritten(
                command,
                written -> output.write(
                        chosen.write(Diagram.of(written.machine(), written.secrets())), model.path(), command));
    }

    private void requireNoOtherFile() {
        Path file = output.file();
        if (file == null || !Files.isRegularFile(file)) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String start = new String(in.readNBytes(200), StandardCharsets.UTF_8);
            if (!start.isBlank()
                    && !Files.isSameFile(file, model.path())
                    && !GRAPH.matcher(start).lookingAt()) {
                throw new InvalidInputException(
                        null, file + " is no graph, so it is not replaced; move it, or choose another --output");
            }
        } catch (IOException e) {
            throw new InvalidInputException(
                    null, "cannot tell whether " + file + " may be replaced: " + OutputFolder.describe(e));
        }
    }

    private DiagramFormat usualFormat() {
        if (Stream.of("png", "jpg", "jpeg", "pdf", "json", "yaml", "yml").anyMatch(output::hasExtension)) {
            throw new InvalidInputException(
                    null, "a graph is written as .dot, .graphml or .svg; choose another --output");
        }
        return DiagramFormat.DOT;
    }
}
