package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The time and the peak memory of one run of the launcher, whose heap starts small and grows as needed. It needs Linux. */
record RunCost(double seconds, double megabytes, double cycles) {
    /** @param work a folder for its results and its log */
    static RunCost of(Path work, Path spec, String... options) throws IOException, InterruptedException {
        Path out = Files.createTempDirectory(work, "results");
        ProcessBuilder launcher = new ProcessBuilder(Stream.concat(
                                Stream.of("./iv4xr", "run", spec.toString(), "--out", out.toString()),
                                Stream.of(options))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("log").toFile());
        launcher.environment().put("JAVA_OPTS", "-Xms32m -Xmn16m");
        long start = System.nanoTime();
        Process process = launcher.start();
        double peak = 0;
        while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakMegabytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        if (process.exitValue() != 0) {
            throw new IOException(Files.readString(work.resolve("log")));
        }
        JsonNode tests = new ObjectMapper()
                .readTree(out.resolve("results.json").toFile())
                .path("tests");
        return new RunCost(
                seconds,
                peak,
                tests.valueStream()
                        .mapToDouble(test -> test.path("cycles").asDouble())
                        .sum());
    }

    private static double peakMegabytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", String.valueOf(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
