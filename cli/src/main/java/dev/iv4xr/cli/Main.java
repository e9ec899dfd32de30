package dev.iv4xr.cli;

import dev.iv4xr.commands.RootCommand;
import dev.iv4xr.specs.expression.ExpressionCompiler;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.stream.Stream;

/** The entry point. */
public final class Main {

    private Main() {}

    public static void main(String[] args) {
        if (args.length > 1
                && Set.of("run", "validate", "list", "inspect", "replay").contains(args[0])) {
            ExpressionCompiler.warmUp();
        }
        System.setProperty("java.awt.headless", "true");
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
