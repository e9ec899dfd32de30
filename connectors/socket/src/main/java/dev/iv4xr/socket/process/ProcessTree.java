package dev.iv4xr.socket.process;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * A process and all its descendants. Each inherits a marker in its environment, by which orphans can be found on Linux.
 */
final class ProcessTree {
    private static final Path PROC = Path.of("/proc");
    private static final Duration KILL_TIMEOUT = Duration.ofSeconds(2);

    private final String marker;
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    /** @param marker the name of an environment variable that no other process has */
    ProcessTree(String marker) {
        this.marker = marker;
    }

    synchronized void add(ProcessHandle process) {
        known.add(process);
    }

    /** Returns the running processes, and remembers them in case they are orphaned later. */
    synchronized List<ProcessHandle> members() {
        known.removeIf(process -> !isLive(process));
        String[] entries = Objects.requireNonNullElse(PROC.toFile().list(), new String[0]);
        for (String entry : entries) {
            if (Character.isDigit(entry.charAt(0)) && read(entry, "environ").contains(marker + "=")) {
                ProcessHandle.of(Long.parseLong(entry)).ifPresent(known::add);
            }
        }
        List.copyOf(known).forEach(process -> process.descendants().forEach(known::add));
        return known.stream().filter(ProcessTree::isLive).toList();
    }

    /** It scans /proc only if no known process is left. */
    synchronized boolean isRunning() {
        return known.stream().anyMatch(ProcessTree::isLive) || !members().isEmpty();
    }

    /** Java counts a zombie as alive, and in a container with no init process a zombie is never reaped. */
    private static boolean isLive(ProcessHandle process) {
        String status = read(Long.toString(process.pid()), "status");
        return process.isAlive() && !(status.contains("\nState:\tZ") && status.contains("\nThreads:\t1\n"));
    }

    private static String read(String pid, String file) {
        try {
            return Files.readString(PROC.resolve(pid).resolve(file), StandardCharsets.ISO_8859_1);
        } catch (IOException goneOrNotOurs) {
            return "";
        }
    }

    /** Sends TERM, waits for the grace period, then sends KILL. Processes started during cleanup get no TERM. */
    synchronized void terminate(Duration grace) {
        members().forEach(ProcessTree::requestTermination);
        awaitExit(grace);
        awaitNone(KILL_TIMEOUT, ProcessHandle::destroyForcibly);
    }

    /** Windows has no TERM, and destroy() kills at once there. taskkill without /F only closes a program's windows. */
    private static void requestTermination(ProcessHandle process) {
        if (process.supportsNormalTermination()) {
            process.destroy();
            return;
        }
        try {
            new ProcessBuilder("taskkill", "/PID", Long.toString(process.pid()))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException unasked) {
            // It is still killed after the grace period.
        }
    }

    void awaitExit(Duration time) {
        awaitNone(time, process -> {});
    }

    private void awaitNone(Duration time, Consumer<ProcessHandle> meanwhile) {
        long start = System.nanoTime();
        for (long nap = 2; ; nap = Math.min(100, 2 * nap)) {
            List<ProcessHandle> left = members();
            if (left.isEmpty() || System.nanoTime() - start > TimeUnit.NANOSECONDS.convert(time)) {
                return;
            }
            left.forEach(meanwhile);
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(nap));
        }
    }
}
