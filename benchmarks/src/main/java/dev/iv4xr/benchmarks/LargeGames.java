package dev.iv4xr.benchmarks;

import dev.iv4xr.benchmarks.games.CrowdGame;
import dev.iv4xr.benchmarks.games.GridMapGame;
import dev.iv4xr.benchmarks.games.LatticeGame;
import dev.iv4xr.engine.world.Grid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the real command on games of a studio's size. Run it from the root of the checkout. */
public final class LargeGames {
    private static final Path SPEC = TimedRun.OUT.resolveSibling("large.yaml");
    private static final int ROUNDS = 3;
    private static final int CROWD = 5_000;
    private static final int CROWD_CYCLES = 600;
    private static final int FURTHER_TESTS = 10;
    private static final int ROUTES = 20;

    private LargeGames() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(TimedRun.OUT);
        System.out.println(WholeRuns.HEADER);
        switch (args.length == 0 ? "" : args[0]) {
            case "crowd" -> crowd(args.length > 1 && args[1].equals("changes"));
            case "graph" -> graph();
            case "routes" ->
                routes(
                        Integer.parseInt(args[1]),
                        Stream.of(args).skip(2).map(Path::of).toList());
            default ->
                throw new IllegalArgumentException("usage: LargeGames crowd [changes] | graph | routes SIGHT MAP...");
        }
    }

    private static TimedRun run(String sut, String goal, int tests) throws IOException, InterruptedException {
        Files.writeString(SPEC, sut + "tests: [{name: t, timeout: 1h, goal: " + goal + "}]");
        return TimedRun.once(SPEC.toString(), "--repeat", String.valueOf(tests));
    }

    private static void crowd(boolean sendsChanges) throws IOException, InterruptedException {
        for (int moving : List.of(CROWD, CROWD / 10)) {
            try (CrowdGame game = new CrowdGame(CROWD, moving, sendsChanges)) {
                String sut = game.serve();
                List<TimedRun> runs = new ArrayList<>();
                for (int round = 0; round < ROUNDS; round++) {
                    runs.add(run(
                            sut,
                            "{repeat: {times: " + CROWD_CYCLES / 120 + ", do: [go-to: [30, 0, 0], go-to: [0, 0, 0]]}}",
                            1));
                }
                WholeRuns.row(
                        moving + " of " + CROWD + " entities move, ms a cycle",
                        "%.1f",
                        runs,
                        run -> 1000 * run.number("wallSeconds") / run.number("cycles"));
            }
        }
    }

    private static void graph() throws IOException, InterruptedException {
        try (LatticeGame game = new LatticeGame(317)) {
            String sut = game.serve();
            List<double[]> rounds = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                double one = run(sut, "{go-to: [30, 0, 30]}", 1).processSeconds();
                rounds.add(new double[] {
                    one, (run(sut, "{go-to: [30, 0, 30]}", 1 + FURTHER_TESTS).processSeconds() - one) / FURTHER_TESTS
                });
            }
            WholeRuns.row("one test on 100,489 nodes, as a process", "%.2f s", rounds, seconds -> seconds[0]);
            WholeRuns.row("each further test", "%.2f s", rounds, seconds -> seconds[1]);
        }
    }

    private static void routes(int sight, List<Path> maps) throws IOException, InterruptedException {
        for (Path map : maps) {
            try (GridMapGame game = new GridMapGame(map, sight)) {
                String sut = game.serve();
                Random random = new Random(1);
                List<Grid.Cell> open = game.openCells();
                List<Double> shortest = new ArrayList<>();
                StringBuilder spec = new StringBuilder(sut + "tests:\n");
                while (shortest.size() < ROUTES) {
                    Grid.Cell from = open.get(random.nextInt(open.size()));
                    Grid.Cell to = open.get(random.nextInt(open.size()));
                    double length = game.distancesFrom(from).getOrDefault(to, 0.0);
                    if (length > 10) {
                        shortest.add(length);
                        int seed = game.addStart(from);
                        spec.append("- {name: t%d, seed: %d, budget: 100000, goal: {go-to: [%d, 0, %d]}}\n"
                                .formatted(seed, seed, to.x(), to.z()));
                    }
                }
                Files.writeString(SPEC, spec);
                TimedRun.once(SPEC.toString());
                WholeRuns.row(
                        map.getFileName() + ", walked over shortest",
                        "%.2f",
                        IntStream.range(0, ROUTES).boxed().toList(),
                        seed -> game.walked(seed) / shortest.get(seed));
            }
        }
    }
}
