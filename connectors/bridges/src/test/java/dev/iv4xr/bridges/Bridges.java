package dev.iv4xr.bridges;

import dev.iv4xr.testkit.GameFixture;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Launches the bridges' sample games. */
final class Bridges {
    static final Path FOLDER = Path.of("").toAbsolutePath();
    static final Path DOCS = FOLDER.resolve("../../docs");

    private Bridges() {}

    /** @param patch Python that changes the sample before it starts */
    static GameFixture vault(String patch, String... flags) {
        Stream<String> python = Stream.of("python3", "-B", "-c", "from vault_bridge import *\n" + patch + "\nmain()");
        return GameFixture.bridge(
                FOLDER.resolve("python"),
                Stream.concat(python, Stream.of(flags)).toArray(String[]::new));
    }

    /** @param patch as for {@link #vault} */
    static GameFixture orchard(String patch) {
        return GameFixture.bridge(
                FOLDER.resolve("python"), "python3", "-B", "-c", "from orchard_bridge import *\n" + patch + "\nmain()");
    }
}
