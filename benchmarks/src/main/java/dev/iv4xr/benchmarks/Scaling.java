package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Gives the real command a job, and then ten times as much of one thing. It needs Linux, and the root of the checkout. */
public final class Scaling {
    private static final Path WORK = Path.of("benchmarks/target/scaling");
    private static final int ROOM = 8;

    /** @param level with an agent at (1, 1) */
    private record Job(String level, String goal, int tests) {}

    private Scaling() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(WORK);
        // It builds, if that is needed.
        TimedRun.once("specs/examples/01-closet.yaml");
        System.out.println("| Ten times the | From | Cycles | Seconds | Peak memory, MB |\n|---|---|---|---|---|");
        row("tests", 200, tests -> new Job(hall(ROOM, 1), toAndFro(1), tests));
        row("cycles", 100_000, cycles -> new Job(hall(ROOM, 1), toAndFro(cycles / 44), 1));
        row("entities", 500, entities -> new Job(hall(100, entities), toAndFro(200), 1));
        row("squares, all explored", 4_000, area -> new Job(rooms((int) Math.sqrt(area)), "explore", 1));
    }

    private static String toAndFro(int times) {
        return "{repeat: {times: " + times + ", do: [{go-to: [7, 0, 7]}, {go-to: [1, 0, 1]}]}}";
    }

    /** One room, with buttons at random. */
    private static String hall(int side, int buttons) {
        List<Integer> squares =
                new ArrayList<>(IntStream.range(1, side * side).boxed().toList());
        Collections.shuffle(squares, new Random(1));
        Set<Integer> taken = Set.copyOf(squares.subList(0, buttons));
        return level(side + 2, (x, z) -> {
            int square = (z - 1) * side + x - 1;
            return taken.contains(square) ? "f:b^b" + square : "f";
        });
    }

    /** Rooms in rows, with a gap in the middle of each inner wall. */
    private static String rooms(int side) {
        return level(
                side,
                (x, z) ->
                        (x % ROOM == 0 && z % ROOM != ROOM / 2) || (z % ROOM == 0 && x % ROOM != ROOM / 2) ? "w" : "f");
    }

    private static String level(int side, BiFunction<Integer, Integer, String> inside) {
        String floor = IntStream.range(0, side)
                .mapToObj(z -> IntStream.range(0, side)
                        .mapToObj(x -> x % (side - 1) == 0 || z % (side - 1) == 0
                                ? "w"
                                : x == 1 && z == 1 ? "f:a^me" : inside.apply(x, z))
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
        return floor + "|" + floor.replaceAll("f[^,\n]*", "");
    }

    private static void row(String what, int size, IntFunction<Job> job) throws IOException, InterruptedException {
        RunCost small = cost(job.apply(size));
        RunCost large = cost(job.apply(10 * size));
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %,.0f to %,.0f | %.1f to %.1f | %.0f to %.0f |%n",
                what,
                size,
                small.cycles(),
                large.cycles(),
                small.seconds(),
                large.seconds(),
                small.megabytes(),
                large.megabytes());
    }

    private static RunCost cost(Job job) throws IOException, InterruptedException {
        Files.writeString(WORK.resolve("level.csv"), job.level);
        Path spec = Files.writeString(WORK.resolve("spec.yaml"), """
                sut: {connector: lab-sim, with: {level: level.csv}}
                trace: {health: agent.health}
                properties: [{always: {implies: [agent.position.x > 1.5, {eventually: agent.health > 0}]}}]
                tests: [{name: t, budget: 10000000, timeout: 1h, goal: %s}]
                """.formatted(job.goal));
        return RunCost.of(WORK, spec, "--repeat", String.valueOf(job.tests));
    }
}
