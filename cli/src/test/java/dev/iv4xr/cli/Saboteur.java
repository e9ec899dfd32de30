package dev.iv4xr.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.reports.output.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;

/** Sets up {@code soak/saboteur.py} in a folder, and reads what it has done and seen. It knows each test by its seed. */
record Saboteur(Path folder) {
    static final Path FILES = Path.of("src/test/resources/soak").toAbsolutePath();

    /**
     * @param faults tests take them in turn
     * @param messages a fault comes within this many of the game's messages
     * @param win a text that the game sends only when the goal is reached
     */
    void plan(List<String> faults, int messages, String win) throws IOException {
        Files.writeString(
                folder.resolve("plan.json"),
                Json.object("faults", faults, "messages", messages, "win", win).toString());
    }

    /** Writes a program that stands in for another, which is reached by a "socket" or a "pipe". */
    Path wrap(String transport, String command) throws IOException {
        Path script = Files.writeString(
                folder.resolve("game"), """
                #!/bin/sh
                exec python3 -B '%s' '%s' %s %s "$@"
                """.formatted(FILES.resolve("saboteur.py"), folder, transport, command));
        return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
    }

    /** The fault that a test of results.json has met. */
    Optional<String> faultOf(JsonNode test) throws IOException {
        String start = seed(test) + " ";
        return lines("faults").stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()))
                .findFirst();
    }

    /** Whether the game has reported the win, in a play with no fault and no restore. */
    boolean sawWin(JsonNode test) throws IOException {
        return lines("wins").contains(seed(test));
    }

    private static String seed(JsonNode test) {
        return Long.toString(test.path("seed").asLong() & Integer.MAX_VALUE);
    }

    private List<String> lines(String name) throws IOException {
        return Files.exists(folder.resolve(name)) ? Files.readAllLines(folder.resolve(name)) : List.of();
    }
}
