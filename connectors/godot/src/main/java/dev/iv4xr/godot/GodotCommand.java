package dev.iv4xr.godot;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.engine.world.Numbers;
import dev.iv4xr.socket.process.GameFaults;
import dev.iv4xr.socket.process.GameProcess;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** A run of the engine that ends by itself, such as an import. */
record GodotCommand(List<String> words, Map<String, String> environment, Path folder) {
    private static final int TAIL_LINES = 12;
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+m");
    private static final Pattern PROGRESS = Pattern.compile("\\[ +(\\d+%|DONE) +]");

    /** @param tail the last lines that it printed, apart from its progress */
    record Result(int exitCode, List<String> tail) {
        String describe() {
            return "it exited with code " + exitCode
                    + (tail.isEmpty() ? "" : " after printing:\n" + String.join("\n", tail));
        }
    }

    /** @param doing what it is for, in messages */
    Result run(String doing, Duration limit, BooleanSupplier cancelled) {
        Deque<String> tail = new ConcurrentLinkedDeque<>();
        long start = System.nanoTime();
        int code;
        try (GameProcess process = GameProcess.start(
                new Launch(words, environment, folder, limit, GodotLauncher.GRACE),
                Address.FREE,
                line -> keep(line, tail))) {
            while (process.rootExitCode().isEmpty()) {
                if (cancelled.getAsBoolean()) {
                    throw GameFaults.cancelled(doing);
                }
                if (System.nanoTime() - start > limit.toNanos()) {
                    throw GameFaults.unavailable(
                            doing + " took more than " + Numbers.seconds(limit) + ":\n" + String.join("\n", tail));
                }
                LockSupport.parkNanos(POLL_NANOS);
            }
            code = process.rootExitCode().orElseThrow();
        }
        return new Result(code, List.copyOf(tail));
    }

    private static void keep(String printed, Deque<String> tail) {
        String line = COLOUR.matcher(printed).replaceAll("");
        if (!line.isBlank() && !PROGRESS.matcher(line).lookingAt()) {
            tail.add(line);
        }
        if (tail.size() > TAIL_LINES) {
            tail.remove();
        }
    }
}
