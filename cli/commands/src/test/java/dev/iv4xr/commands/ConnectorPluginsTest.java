package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectorPluginsTest {

    @TempDir
    Path folder;

    @Test
    void theConnectorInTheDocsLoadsFromItsJar() throws IOException {
        Path plugins = DocsPlugin.build(folder, DocsPlugin.block("java"));

        assertThat(CommandRun.spec(folder, DocsPlugin.block("yaml plugin")).err())
                .contains("unknown connector 'counter'");
        CommandRun run = CommandRun.spec(
                folder, DocsPlugin.block("yaml plugin") + "  - {name: wrong, goal: {fail: no}}", "--plugins", plugins);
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
        Path plugins = DocsPlugin.build(
                folder,
                DocsPlugin.block("java")
                        .replace("count += ", "new java.util.concurrent.CompletableFuture<>().join(); count += "));

        CommandRun run = CommandRun.spec(
                folder,
                DocsPlugin.block("yaml plugin").replace("    goal:", "    timeout: 100ms\n    goal:")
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
                DocsPlugin.build(folder, DocsPlugin.block("java").replace("return \"counter\"", "return \"lab-sim\"")));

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
