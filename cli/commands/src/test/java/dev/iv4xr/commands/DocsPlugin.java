package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Connector;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** Builds the connector plugin that the manual shows, or a variant of it. */
public final class DocsPlugin {
    static final String SERVICES = "META-INF/services/" + Connector.class.getName();

    private DocsPlugin() {}

    public static String block(String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(CommandRun.ROOT.resolve("docs/engines/plugins.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** Builds a connector into a jar of its own, and returns that jar's folder. */
    public static Path build(Path folder, String source) throws IOException {
        Path classes = folder.resolve("classes");
        Files.createDirectories(classes.resolve(SERVICES).getParent());
        Files.writeString(classes.resolve(SERVICES), "example.CounterConnector\n");
        Path plugins = Files.createDirectory(folder.resolve("plugins"));
        tool(
                "javac",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes,
                Files.writeString(folder.resolve("CounterConnector.java"), source));
        tool("jar", "cf", plugins.resolve("counter.jar"), "-C", classes, ".");
        return plugins;
    }

    private static void tool(String name, Object... args) {
        StringWriter said = new StringWriter();
        int exit = ToolProvider.findFirst(name)
                .orElseThrow()
                .run(
                        new PrintWriter(said),
                        new PrintWriter(said),
                        Stream.of(args).map(String::valueOf).toArray(String[]::new));
        assertThat(exit).as(said.toString()).isZero();
    }
}
