package dev.iv4xr.cli;

import dev.iv4xr.commands.RootCommand;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** The entry point. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        if (args.length > 1) {
            WarmUp.startFor(args[0]);
        }
        // No flag is of these types, and picocli would load them all.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        if (Stream.of(args).filter(arg -> !arg.startsWith("-")).limit(1).anyMatch("mcp"::equals)) {
            // A stray line from a plugin would break the protocol.
            System.setOut(System.err);
        }
        System.exit(RootCommand.run(
                System.getenv(),
                new InputStreamReader(System.in, StandardCharsets.UTF_8),
                out,
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                args));
    }
}
