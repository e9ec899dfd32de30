package dev.iv4xr.commands;

import dev.iv4xr.reports.WrittenResults;
import dev.iv4xr.runner.Examples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One use of the real command, in this process. */
public record CommandRun(int exit, String out, String err, Path results) implements WrittenResults {
    public static final Path ROOT = Examples.ROOT;
    public static final Path EXAMPLES = Examples.FOLDER;

    public static CommandRun of(Object... args) {
        return typing("", args);
    }

    public static CommandRun typing(String input, Object... args) {
        return within(Map.of(), input, args);
    }

    /** Runs the command with the environment variables of a CI server. */
    public static CommandRun within(Map<String, String> server, String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words = Stream.of(args).map(String::valueOf).toList();
        int exit = RootCommand.run(
                server,
                new StringReader(input),
                new PrintWriter(out),
                new PrintWriter(err),
                words.toArray(String[]::new));
        return new CommandRun(
                exit,
                out.toString(),
                err.toString(),
                words.contains("--out") ? Path.of(words.get(words.indexOf("--out") + 1)) : null);
    }

    /** Writes a spec into the folder, and runs it with its results there too. */
    public static CommandRun spec(Path folder, String yaml, Object... flags) throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), yaml);
        return of(Stream.concat(Stream.of("run", spec, "--out", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    /** The start of a spec on one of the example levels. */
    public static String on(String level) {
        return Examples.on(level);
    }
}
