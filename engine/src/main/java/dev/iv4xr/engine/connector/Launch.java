package dev.iv4xr.engine.connector;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How to start a game.
 *
 * @param command the program and its arguments, which no shell interprets
 * @param environment added to the runner's own
 * @param readyTimeout how long it may take to start listening
 * @param grace how long it may take to exit before it is killed
 */
public record Launch(
        List<String> command, Map<String, String> environment, Path folder, Duration readyTimeout, Duration grace) {
    /** Stands for the instance's port in the command and the environment. No real argument can hold a NUL. */
    public static final String PORT = "\0port\0";

    public boolean mentionsPort() {
        return Stream.concat(command.stream(), environment.values().stream()).anyMatch(text -> text.contains(PORT));
    }

    /** A copy with the port filled in. */
    public Launch on(int port) {
        UnaryOperator<String> fill = text -> text.replace(PORT, Integer.toString(port));
        Map<String, String> filled = new HashMap<>(environment);
        filled.replaceAll((name, value) -> fill.apply(value));
        return new Launch(command.stream().map(fill).toList(), filled, folder, readyTimeout, grace);
    }
}
