package dev.iv4xr.commands;

import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.commands.options.PluginOptions;
import dev.iv4xr.commands.options.SpecOptions;
import dev.iv4xr.engine.connector.SpecStarter;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.diagnostic.SourceExcerpt;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "init", description = "Write a first spec, for the folder's game or a simulator. It replaces no file.")
final class InitCommand implements Callable<Integer> {
    private static final List<String> STARTER = List.of("first.yaml", "levels/first.csv");
    private static final String SCHEMA = "iv4xr.schema.json";

    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "Where. Default: the working folder.")
    private Path folder = Path.of(".");

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        Map<Path, byte[]> files = starter();
        files.put(folder.resolve(SCHEMA), SchemaCommand.text(plugins).getBytes(StandardCharsets.UTF_8));
        for (Path file : files.keySet()) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new InvalidInputException(
                        null,
                        SourceExcerpt.file(file) + " exists already, so nothing was written; choose another folder");
            }
        }
        PrintWriter out = command.commandLine().getOut();
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                Files.createDirectories(Objects.requireNonNull(file.getKey().getParent()));
                Files.write(file.getKey(), file.getValue(), StandardOpenOption.CREATE_NEW);
                out.println("wrote " + SourceExcerpt.printable(SourceExcerpt.file(file.getKey())));
            }
        } catch (IOException e) {
            command.commandLine()
                    .getErr()
                    .println("iv4xr: cannot write the project: " + SourceExcerpt.printable(OutputFolder.describe(e)));
            return ExitCodes.ENVIRONMENT;
        }
        out.println("Now try: iv4xr run "
                + SourceExcerpt.printable(SpecOptions.quoted(SourceExcerpt.file(folder.resolve(STARTER.get(0))))));
        return ExitCodes.OK;
    }

    /** A spec for the game in the folder if a connector recognises one, and otherwise for the simulator. */
    private Map<Path, byte[]> starter() throws IOException {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Optional<String> spec = plugins.connectors().stream()
                .filter(SpecStarter.class::isInstance)
                .flatMap(connector -> ((SpecStarter) connector).starterSpec(folder).stream())
                .findFirst();
        if (spec.isPresent()) {
            files.put(
                    folder.resolve(STARTER.get(0)),
                    ("# yaml-language-server: $schema=" + SCHEMA + "\n" + spec.get()).getBytes(StandardCharsets.UTF_8));
            return files;
        }
        for (String name : STARTER) {
            try (InputStream in = Objects.requireNonNull(InitCommand.class.getResourceAsStream("starter/" + name))) {
                files.put(folder.resolve(name), in.readAllBytes());
            }
        }
        return files;
    }
}
