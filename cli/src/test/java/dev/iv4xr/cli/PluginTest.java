package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.engine.connector.Connector;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    private static final String SERVICES = "META-INF/services/" + Connector.class.getName();

    @TempDir
    Path folder;

    static String block(String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(CommandRun.ROOT.resolve("docs/engines/plugins.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** Builds a connector into a jar of its own, and returns that jar's folder. */
    static Path build(Path folder, String source) throws IOException {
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

    @Test
    void theConnectorInTheDocsLoadsFromItsJar() throws IOException {
        Path plugins = build(folder, block("java"));

        assertThat(CommandRun.spec(folder, block("yaml plugin")).err()).contains("unknown connector 'counter'");
        CommandRun run = CommandRun.spec(
                folder, block("yaml plugin") + "  - {name: wrong, goal: {fail: no}}", "--plugins", plugins);
        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.test(1).get("rerun").asText()).contains("--plugins=" + plugins);
        assertThat(CommandRun.of("connectors", "--plugins", plugins).out())
                .contains(
                        "counter: ",
                        "option start (number, default 0)",
                        "action add: ",
                        "with amount (number, required)");
    }

    @Test
    void aPluginThatNeverReturnsCostsOneTest() throws IOException {
        Path plugins = build(
                folder,
                block("java").replace("count += ", "new java.util.concurrent.CompletableFuture<>().join(); count += "));

        CommandRun run = CommandRun.spec(
                folder,
                block("yaml plugin").replace("    goal:", "    timeout: 100ms\n    goal:")
                        + "  - {name: later, goal: {wait: {until: true}}}",
                "--plugins",
                plugins);

        assertThat(run.verdict(0)).startsWith("timeout: ").contains("abandoned");
        assertThat(run.verdict(1)).isEqualTo("passed");
    }

    @Test
    void aPluginMayNotTakeTheNameOfAnotherConnector() throws IOException {
        CommandRun run = CommandRun.of(
                "connectors",
                "--plugins",
                build(folder, block("java").replace("return \"counter\"", "return \"lab-sim\"")));

        assertThat(run.err()).contains("two connectors are named 'lab-sim'");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void aFolderWithoutASoundPluginIsAMistake() throws IOException {
        assertThat(CommandRun.of("connectors", "--plugins", folder.resolve("none"))
                        .err())
                .contains("there is no folder of plugins");
        assertThat(CommandRun.of("connectors", "--plugins", folder).err())
                .contains("lists a connector in META-INF/services");
        Files.writeString(folder.resolve("cut-off.jar"), "PK");
        CommandRun run = CommandRun.of("validate", CommandRun.EXAMPLES, "--plugins", folder);
        assertThat(run.err()).contains("cannot read the plugin", "cut-off.jar");
        assertThat(run.exit()).isEqualTo(2);
    }

    @Test
    void theBuiltInConnectorsAreListed() {
        assertThat(CommandRun.of("connectors").out())
                .contains(
                        "lab-recruits: ",
                        "lab-sim: ",
                        "socket: ",
                        "option step (duration, default 60ms)",
                        "action move-toward: ");
    }
}
