package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For each level: a scriptless test, a suite from its model, and that suite on every mutant.
 * It exits 1 unless exactly the mutants that a player can tell apart are killed. Run it from the root of the checkout.
 */
public final class KilledMutants {
    /** A model that lies there from an earlier run is used again. */
    private static final Path WORK = Path.of("benchmarks/target/mutation");

    private static final ObjectMapper JSON = new ObjectMapper();

    private KilledMutants() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2) {
            System.err.println("usage: KilledMutants COVER LEVEL_CSV...");
            System.exit(2);
        }
        Files.createDirectories(WORK);
        System.out.println(
                "| Level | States | In the model | Transitions | Tests | Lines | Mutants | Can be told apart | Killed | Wrong |");
        System.out.println("|---".repeat(10) + "|");
        boolean sound = true;
        for (int i = 1; i < args.length; i++) {
            sound &= judge(Path.of(args[i]).toAbsolutePath(), args[0]);
        }
        System.exit(sound ? 0 : 1);
    }

    private static boolean judge(Path level, String cover) throws IOException, InterruptedException {
        String name = level.getFileName().toString().replaceFirst("\\.csv$", "");
        Path model = WORK.resolve(name + ".json");
        if (!Files.exists(model)) {
            infer(level, name, model);
        }
        Path suite = WORK.resolve(name + "-suite.yaml");
        Files.writeString(
                WORK.resolve(name + ".log"),
                TimedRun.launch(
                        0, List.of("model", "generate", model.toString(), "--cover", cover, "-o", suite.toString())));
        // This fails unless the suite passes on the original and every mutant is judged.
        TimedRun.launch(
                0,
                List.of(
                        "mutate",
                        suite.toString(),
                        "--jobs",
                        "2",
                        "--out",
                        WORK.resolve(name).toString()));
        JsonNode report = JSON.readTree(
                WORK.resolve(name).resolve("mutation/mutation.json").toFile());
        ExhaustivePlaySearch play = new ExhaustivePlaySearch(level);
        List<String> wrong = new ArrayList<>();
        int distinct = 0;
        for (JsonNode mutant : report.path("mutants")) {
            boolean differs = play.tellsApart(mutant.path("name").asText());
            distinct += differs ? 1 : 0;
            if (differs != mutant.path("status").asText().equals("killed")) {
                wrong.add(mutant.path("name").asText() + " "
                        + mutant.path("status").asText());
            }
        }
        JsonNode inferred = JSON.readTree(model.toFile());
        List<String> lines = Files.readAllLines(suite);
        System.out.println(Stream.of(
                        name,
                        play.states(),
                        inferred.path("states").size(),
                        inferred.path("transitions").size(),
                        lines.stream()
                                .filter(line -> line.startsWith("  - name: "))
                                .count(),
                        lines.size(),
                        report.path("mutants").size(),
                        distinct,
                        report.path("killed"),
                        wrong.isEmpty() ? "none" : String.join("; ", wrong))
                .map(String::valueOf)
                .collect(Collectors.joining(" | ", "| ", " |")));
        return wrong.isEmpty();
    }

    private static void infer(Path level, String name, Path model) throws IOException, InterruptedException {
        Path spec = WORK.resolve(name + ".yaml");
        JSON.writeValue(
                spec.toFile(),
                Map.of(
                        "sut", Map.of("connector", "lab-sim", "with", Map.of("level", level.toString())),
                        "tests", List.of(Map.of("name", "explore", "scriptless", Map.of()))));
        JsonNode test = TimedRun.once(spec.toString()).tests().path(0);
        Files.copy(TimedRun.OUT.resolve(test.path("artifacts").path("model").asText()), model);
    }
}
