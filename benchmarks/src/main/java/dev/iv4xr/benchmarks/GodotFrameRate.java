package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Compares the frames a second of Godot 4 projects under the runner and alone, and prints a table. Run it from the root of
 * the checkout. The time to start is taken out by timing a short and a long run of each.
 */
public final class GodotFrameRate {
    private static final int FRAMES_A_CYCLE = 6;
    private static final int SHORT = 60;
    private static final int ROUNDS = 3;

    private GodotFrameRate() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2) {
            System.err.println("usage: GodotFrameRate FRAMES PROJECT...");
            System.exit(2);
        }
        int frames = Integer.parseInt(args[0]);
        System.out.println(WholeRuns.HEADER);
        for (String project : List.of(args).subList(1, args.length)) {
            compare(Path.of(project).toAbsolutePath(), frames);
        }
    }

    private static void compare(Path project, int frames) throws IOException, InterruptedException {
        Path copy = Files.createTempDirectory("iv4xr-frame-rate");
        try {
            FileUtils.copyDirectory(project.toFile(), copy.toFile());
            godot(copy, "--import");
            underRunner(project, SHORT);
            List<double[]> rounds = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                rounds.add(new double[] {
                    frames / (alone(copy, SHORT + frames) - alone(copy, SHORT)),
                    frames / (underRunner(project, SHORT + frames) - underRunner(project, SHORT))
                });
            }
            String name = project.subpath(project.getNameCount() - 2, project.getNameCount())
                    .toString();
            WholeRuns.row(name + " alone, frames a second", "%,.0f", rounds, rates -> rates[0]);
            WholeRuns.row(name + " under the runner", "%,.0f", rounds, rates -> rates[1]);
            WholeRuns.row(name + ", ratio", "%.2f", rounds, rates -> rates[1] / rates[0]);
        } finally {
            FileUtils.deleteDirectory(copy.toFile());
        }
    }

    private static double underRunner(Path project, int frames) throws IOException, InterruptedException {
        return TimedRun.once(
                        "benchmarks/specs/godot-idle.yaml",
                        "-p",
                        "project=" + project,
                        "-p",
                        "cycles=" + frames / FRAMES_A_CYCLE)
                .processSeconds();
    }

    private static double alone(Path project, int frames) throws IOException, InterruptedException {
        return godot(project, "--fixed-fps", "60", "--quit-after", Integer.toString(frames));
    }

    /** Returns the seconds that it took. */
    private static double godot(Path project, String... args) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of("godot", "--headless", "--path", project.toString()), Stream.of(args))
                .toList();
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        if (process.waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
