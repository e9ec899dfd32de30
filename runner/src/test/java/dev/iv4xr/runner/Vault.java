package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The sample game of the Python bridge, as a process that the test starts and stops. */
public record Vault(Process process, String address) implements AutoCloseable {
    public static final Path FOLDER = Examples.ROOT.resolve("connectors/bridges/python");

    public static boolean canRun() throws InterruptedException {
        try {
            return new ProcessBuilder("python3", "-c", "import sys; sys.exit(sys.version_info < (3, 9))")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    /** @param flaw Python that changes the sample before it starts */
    public static Vault start(String flaw, String... flags) throws IOException {
        List<String> command = new ArrayList<>(
                List.of("python3", "-c", "from vault_bridge import *\n" + flaw + "\nmain()", "--port", "0"));
        command.addAll(List.of(flags));
        Process process = new ProcessBuilder(command)
                .directory(FOLDER.toFile())
                .redirectErrorStream(true)
                .start();
        String first = process.inputReader().readLine();
        assertThat(first).startsWith("Vault is listening on ");
        return new Vault(process, first.substring(first.lastIndexOf(' ') + 1));
    }

    /** The start of a spec that has the runner launch the game. */
    public static String sut(String flags) {
        return "sut:\n  connector: socket\n  launch: {command: [python3, vault_bridge.py, " + flags + "], dir: '"
                + FOLDER + "'}\n";
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
