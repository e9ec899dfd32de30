package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.benchmarks.games.OpenWorldGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Has scriptless tests cover an open world, by the game's own log of what was seen. Run it from the root of the checkout. */
public final class OpenWorld {
    private static final double COVERED = 0.95;
    private static final double CYCLES_FOR_A_SQUARE_KILOMETRE = 24_000;
    private static final int SHARDS = 4;

    private final Path work =
            Files.createTempDirectory(Path.of("benchmarks/target").toAbsolutePath(), "world");
    private final Path spec = work.resolve("spec.yaml");
    private final int cells;

    /** @param effort the share of the cycles that are enough to cover it */
    private OpenWorld(int metres, double effort) throws IOException {
        cells = (metres / OpenWorldGame.CELL) * (metres / OpenWorldGame.CELL);
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = List.of(
                "java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                classes,
                OpenWorldGame.class.getName(),
                "${port}",
                String.valueOf(metres),
                work.toString());
        long budget = Math.round(effort * CYCLES_FOR_A_SQUARE_KILOMETRE * metres * metres / 1e6);
        new ObjectMapper()
                .writeValue(
                        spec.toFile(),
                        Map.of(
                                "sut", Map.of("connector", "socket", "launch", Map.of("command", command)),
                                "tests",
                                        List.of(Map.of(
                                                "name",
                                                "t",
                                                "budget",
                                                budget,
                                                "timeout",
                                                "1h",
                                                "scriptless",
                                                Map.of()))));
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.println("| World | Jobs | 95% seen after | Whole run | Peak memory |\n|---|---|---|---|---|");
        cover(1000, 1);
        cover(1000, 2);
        cover(3162, 1);
        System.out.println("\n| Shards | Seen together |\n|---|---|");
        OpenWorld world = new OpenWorld(1000, 0.75 / SHARDS);
        for (int shard = 1; shard <= SHARDS; shard++) {
            RunCost.of(world.work, world.spec, "--repeat", String.valueOf(SHARDS), "--shard", shard + "/" + SHARDS);
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %.1f%% |%n",
                    shard,
                    100.0 * world.firstSeen().size() / world.cells);
        }
    }

    private static void cover(int metres, int jobs) throws IOException, InterruptedException {
        OpenWorld world = new OpenWorld(metres, 1);
        long start = System.currentTimeMillis();
        RunCost cost = RunCost.of(world.work, world.spec, "--jobs", String.valueOf(jobs));
        String after = world.firstSeen().values().stream()
                .sorted()
                .skip((long) (COVERED * world.cells))
                .findFirst()
                .map(time -> String.format(Locale.ROOT, "%.1f s", (time - start) / 1e3))
                .orElse("never");
        System.out.printf(
                Locale.ROOT,
                "| %.0f km² | %d | %s | %.1f s | %.0f MB |%n",
                metres * metres / 1e6,
                jobs,
                after,
                cost.seconds(),
                cost.megabytes());
    }

    /** When each cell was first seen, in any of the games. */
    private Map<String, Long> firstSeen() throws IOException {
        Map<String, Long> times = new HashMap<>();
        try (DirectoryStream<Path> logs = Files.newDirectoryStream(work, "*.seen")) {
            for (Path log : logs) {
                for (String line : Files.readAllLines(log)) {
                    List<String> words = List.of(line.split(" "));
                    words.subList(1, words.size())
                            .forEach(cell -> times.merge(cell, Long.parseLong(words.get(0)), Math::min));
                }
            }
        }
        return times;
    }
}
