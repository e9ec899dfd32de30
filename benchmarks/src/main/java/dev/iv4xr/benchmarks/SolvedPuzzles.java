package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Has {@code solve} play random puzzles, and compares each verdict with that of an exhaustive search. */
public final class SolvedPuzzles {
    private static final int PUZZLES = 500;
    private static final int BUDGET = 100_000;

    private final List<RoomPuzzle> puzzles;

    SolvedPuzzles(int count, long seed) {
        puzzles = IntStream.range(0, count)
                .mapToObj(number -> RoomPuzzle.generate(seed, number))
                .toList();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 2) {
            System.err.println("usage: SolvedPuzzles [PUZZLES [SEED]]");
            System.exit(2);
        }
        int count = args.length > 0 ? Integer.parseInt(args[0]) : PUZZLES;
        SolvedPuzzles benchmark = new SolvedPuzzles(count, args.length > 1 ? Long.parseLong(args[1]) : 1);
        Path spec = benchmark.write(Files.createTempDirectory(Path.of("benchmarks/target"), "puzzles"));
        TimedRun run = TimedRun.judging(spec.toString());
        List<String> wrong = benchmark.wrongVerdicts(run.tests());
        wrong.forEach(System.err::println);
        System.out.println("| Verdict | Puzzles | Median cycles | Most cycles |\n|---|---|---|---|");
        printCycles("passed", run.tests());
        printCycles("unreachable", run.tests());
        System.out.printf(
                Locale.ROOT, "%nRight: %d of %d, in %.0f s%n", count - wrong.size(), count, run.processSeconds());
        System.exit(wrong.isEmpty() ? 0 : 1);
    }

    /** Writes the levels and a spec with a test for each, and returns the spec. */
    Path write(Path folder) throws IOException {
        StringBuilder spec = new StringBuilder("sut: {connector: lab-sim, with: {level: 0.csv}}\ntests:\n");
        for (int i = 0; i < puzzles.size(); i++) {
            Files.writeString(folder.resolve(i + ".csv"), puzzles.get(i).level());
            spec.append(String.format(
                    Locale.ROOT,
                    "- {name: puzzle %d, sut: {with: {level: %d.csv}}, budget: %d, goal: {solve: {reach: Finish}}}\n",
                    i,
                    i,
                    BUDGET));
        }
        return Files.writeString(folder.resolve("puzzles.yaml"), spec);
    }

    /** @param tests those of results.json */
    List<String> wrongVerdicts(JsonNode tests) {
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < puzzles.size(); i++) {
            JsonNode test = tests.path(i);
            String right = puzzles.get(i).fewestPresses() < 0 ? "unreachable" : "passed";
            if (!verdict(test).equals(right)) {
                wrong.add("puzzle " + i + " should be " + right + ", but is " + verdict(test) + ": "
                        + test.at("/failure/message").asText());
            }
        }
        return wrong;
    }

    private static String verdict(JsonNode test) {
        return test.at("/failure/kind").asText(test.path("status").asText());
    }

    private static void printCycles(String verdict, JsonNode tests) {
        long[] cycles = IntStream.range(0, tests.size())
                .mapToObj(tests::get)
                .filter(test -> verdict(test).equals(verdict))
                .mapToLong(test -> test.path("cycles").asLong())
                .sorted()
                .toArray();
        if (cycles.length > 0) {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %d | %,d | %,d |%n",
                    verdict,
                    cycles.length,
                    cycles[cycles.length / 2],
                    cycles[cycles.length - 1]);
        }
    }
}
