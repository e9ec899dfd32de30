package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures scriptless tests on the levels of a tasks.csv, and prints tables. Run it from the root of the checkout. */
public final class ScriptlessRuns {
    private static final int SEEDS = 10;
    private static final int EQUAL_CYCLES = 20_000;
    private static final List<String> MEASURES = List.of("squaresSeen", "squaresWalked", "entitiesUsed", "transitions");
    private static final List<String> STRATEGIES = List.of("random", "unvisited", "q-learning");

    private ScriptlessRuns() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 2 || !List.of("links", "strategies").contains(args[1])) {
            System.err.println("usage: ScriptlessRuns TASKS_CSV links|strategies");
            System.exit(2);
        }
        Map<Path, PublishedTask> levels = new LinkedHashMap<>();
        PublishedTask.read(Path.of(args[0])).stream()
                .filter(task -> task.group().equals("small") == args[1].equals("links"))
                .forEach(task -> levels.putIfAbsent(task.level(), task));
        if (args[1].equals("links")) {
            links(levels.values());
        } else {
            strategies(levels.values());
        }
    }

    private static String spec(PublishedTask task, Map<String, Object> keys) throws IOException {
        Map<String, Object> test = new TreeMap<>(keys);
        test.putAll(Map.of("name", task.levelName(), "agent", task.agent()));
        Path file = Files.createDirectories(Path.of("benchmarks/target")).resolve("scriptless.yaml");
        new ObjectMapper()
                .writeValue(
                        file.toFile(),
                        Map.of(
                                "sut",
                                Map.of(
                                        "connector",
                                        "lab-sim",
                                        "with",
                                        Map.of("level", task.level().toString())),
                                "tests",
                                List.of(test)));
        return file.toString();
    }

    private static Set<LevelWiring.Wire> wires(JsonNode links) {
        return links.valueStream()
                .map(link -> new LevelWiring.Wire(
                        link.path("use").asText(), link.path("changes").asText()))
                .collect(Collectors.toSet());
    }

    private static void links(Collection<PublishedTask> levels) throws IOException, InterruptedException {
        System.out.println(
                "| Level | Links | Certain | Wrong | Only possible | Not reported | Ground seen | Findings | Cycles | Seconds |\n"
                        + "|---".repeat(10) + "|");
        for (PublishedTask task : levels) {
            TimedRun run = TimedRun.judging(spec(task, Map.of("scriptless", Map.of())));
            JsonNode test = run.tests().path(0);
            List<LevelWiring.Wire> real = LevelWiring.of(task.level()).wires();
            Set<LevelWiring.Wire> certain = wires(test.path("links"));
            Set<LevelWiring.Wire> possible = wires(test.path("possibleLinks"));
            Function<Predicate<LevelWiring.Wire>, String> named = which -> real.stream()
                    .filter(wire -> !certain.contains(wire) && which.test(wire))
                    .map(wire -> wire.button() + " to " + wire.door())
                    .collect(Collectors.joining(", "));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %d | %d | %s | %s | %.1f%% | %d | %,d | %.0f |%n",
                    task.levelName(),
                    real.size(),
                    real.stream().filter(certain::contains).count(),
                    certain.stream().filter(wire -> !real.contains(wire)).count(),
                    named.apply(possible::contains),
                    named.apply(wire -> !possible.contains(wire)),
                    100 * test.at("/coverage/area").asDouble(),
                    test.path("findings").size(),
                    test.path("cycles").asLong(),
                    run.processSeconds());
        }
    }

    private static void strategies(Collection<PublishedTask> levels) throws IOException, InterruptedException {
        System.out.println("| Level | Strategy | " + String.join(" | ", MEASURES) + " |\n"
                + "|---".repeat(2 + MEASURES.size()) + "|");
        for (PublishedTask task : levels) {
            Map<String, Double> ofRandom = new HashMap<>();
            for (String strategy : STRATEGIES) {
                JsonNode tests = TimedRun.judging(spec(
                                task,
                                Map.of(
                                        "budget",
                                        EQUAL_CYCLES,
                                        "seed",
                                        "${seed}",
                                        "matrix",
                                        Map.of(
                                                "seed",
                                                IntStream.rangeClosed(1, SEEDS)
                                                        .boxed()
                                                        .toList()),
                                        "scriptless",
                                        Map.of("strategy", strategy))))
                        .tests();
                StringBuilder row = new StringBuilder("| " + task.levelName() + " | " + strategy + " |");
                for (String measure : MEASURES) {
                    double mean = tests.valueStream()
                            .mapToDouble(
                                    test -> test.path("coverage").path(measure).asDouble())
                            .average()
                            .orElseThrow();
                    row.append(String.format(
                            Locale.ROOT,
                            " %,.0f (%.2f) |",
                            mean,
                            mean / ofRandom.computeIfAbsent(measure, first -> mean)));
                }
                System.out.println(row);
            }
        }
    }
}
