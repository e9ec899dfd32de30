package dev.iv4xr.cli;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A side-view game with menus, played through a socket. Its script says what it is like, and which bugs it can have. */
final class ArcadeScript {
    private static final Path SCRIPT =
            CommandRun.ROOT.resolve("cli/src/test/resources/arcade/arcade.py").toAbsolutePath();

    private ArcadeScript() {}

    static String sut(String bug) {
        return "sut: {connector: socket, launch: {command: [python3, -S, '" + SCRIPT + "', '${port}', " + bug + "]}}\n";
    }

    static CommandRun run(Path folder, String bug, String tests, Object... flags) throws IOException {
        return CommandRun.spec(
                folder,
                sut(bug) + tests,
                Stream.concat(Stream.of("--seed", 1), Stream.of(flags)).toArray());
    }
}
