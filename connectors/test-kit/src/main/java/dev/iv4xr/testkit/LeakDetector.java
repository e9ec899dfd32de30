package dev.iv4xr.testkit;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the child processes and non-daemon threads that were started after it, and still run. */
final class LeakDetector {
    private static final Duration TIME_TO_END = Duration.ofSeconds(5);

    private final Set<Thread> threadsBefore =
            Set.copyOf(Thread.getAllStackTraces().keySet());
    private final List<ProcessHandle> processesBefore =
            ProcessHandle.current().descendants().toList();
    private final Set<ProcessHandle> started = new HashSet<>();

    /** Remembers the new processes, since one whose parent is ended is no longer a descendant of ours. */
    void recordProcesses() {
        ProcessHandle.current()
                .descendants()
                .filter(it -> !processesBefore.contains(it))
                .forEach(started::add);
    }

    /** Gives them a few seconds to end, and describes those that do not. */
    List<String> leaks() throws InterruptedException {
        long start = System.nanoTime();
        while (!running().isEmpty() && System.nanoTime() - start < TIME_TO_END.toNanos()) {
            Thread.sleep(20);
        }
        return running();
    }

    private List<String> running() {
        recordProcesses();
        // A zombie has no command.
        Stream<String> processes = started.stream().flatMap(it -> it.info().command().stream());
        Stream<String> threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.isDaemon() && !threadsBefore.contains(thread))
                .map(thread -> "the thread '" + thread.getName() + "'");
        return Stream.concat(processes, threads).toList();
    }
}
