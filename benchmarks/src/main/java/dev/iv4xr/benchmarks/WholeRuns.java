package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Times the real command, and prints a table. Run it from the root of the checkout, with the folder of the levels. */
public final class WholeRuns {
    static final String HEADER = "| Work | Median | Range |\n|---|---|---|";

    private WholeRuns() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2) {
            System.err.println("usage: java -jar benchmarks/target/benchmarks.jar LEVELS_FOLDER LARGE_LEVEL_CSV");
            System.exit(2);
        }
        String levels = "levels=" + Path.of(args[0]).toAbsolutePath();
        System.out.println(HEADER);
        row(
                "RoomReachability, whole process",
                "%.2f s",
                TimedRun.repeat(11, "specs/original/room-reachability.yaml", "-p", levels),
                TimedRun::processSeconds);
        row("--help", "%.2f s", helps(), seconds -> seconds);
        row(
                "a long run with tracing, times faster than real time",
                "%,.0f",
                TimedRun.repeat(3, "benchmarks/specs/long-run.yaml", "-p", levels),
                run -> run.number("gameSeconds") / run.processSeconds());
        row(
                "the same on the large benchmark level",
                "%,.0f",
                TimedRun.repeat(
                        3,
                        "benchmarks/specs/long-run-large.yaml",
                        "-p",
                        "level=" + Path.of(args[1]).toAbsolutePath()),
                run -> run.number("gameSeconds") / run.processSeconds());
        row(
                "the largest level, whole process",
                "%.2f s",
                TimedRun.repeat(5, "benchmarks/specs/large-level.yaml", "-p", levels),
                TimedRun::processSeconds);
    }

    private static List<Double> helps() throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (int i = 0; i < 11; i++) {
            long start = System.nanoTime();
            TimedRun.launch(0, List.of("--help"));
            seconds.add((System.nanoTime() - start) / 1e9);
        }
        return seconds;
    }

    static <T> void row(String work, String format, List<T> runs, ToDoubleFunction<T> measure) {
        List<String> sorted = runs.stream()
                .mapToDouble(measure)
                .sorted()
                .mapToObj(value -> String.format(Locale.ROOT, format, value))
                .toList();
        System.out.println("| " + work + " | " + sorted.get(sorted.size() / 2) + " | " + sorted.get(0) + " to "
                + sorted.get(sorted.size() - 1) + " |");
    }
}
