package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One run of the launcher, as a process of its own.
 *
 * @param tests those of its results.json
 */
record TimedRun(double processSeconds, JsonNode tests) {
    static final Path OUT = Path.of("benchmarks/target/results");

    /** One run to warm the disk's cache and build if needed, and then the ones that count. */
    static List<TimedRun> repeat(int times, String... args) throws IOException, InterruptedException {
        List<TimedRun> runs = new ArrayList<>();
        for (int i = 0; i <= times; i++) {
            runs.add(once(args));
        }
        return runs.subList(1, runs.size());
    }

    static TimedRun once(String... args) throws IOException, InterruptedException {
        return run(0, args);
    }

    /** A run in which tests may fail. */
    static TimedRun judging(String... args) throws IOException, InterruptedException {
        return run(1, args);
    }

    /** Runs any command of the launcher, and returns what it printed. */
    static String launch(int worstExit, List<String> args) throws IOException, InterruptedException {
        List<String> command =
                Stream.concat(Stream.of("./iv4xr"), args.stream()).toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() > worstExit) {
            throw new IOException(command + " failed:\n" + output);
        }
        return output;
    }

    private static TimedRun run(int worstExit, String... args) throws IOException, InterruptedException {
        long start = System.nanoTime();
        launch(
                worstExit,
                Stream.concat(Stream.of("run", "--out", OUT.toString()), Stream.of(args))
                        .toList());
        double seconds = (System.nanoTime() - start) / 1e9;
        return new TimedRun(
                seconds,
                new ObjectMapper()
                        .readTree(OUT.resolve("results.json").toFile())
                        .path("tests"));
    }

    double number(String field) {
        return tests.path(0).path(field).asDouble();
    }
}
