package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Builds a model of a level, times {@code model generate} on it with each seed, and plays the first suite on the
 * simulator. It fails if a transition is left undecided or a test fails. Run it from the root of the checkout.
 */
public final class GeneratedSuite {
    private static final int SEEDS = 10;

    private GeneratedSuite() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length != 1) {
            System.err.println("usage: GeneratedSuite LEVEL_CSV");
            System.exit(2);
        }
        Path folder = Files.createTempDirectory(Path.of("benchmarks/target"), "model");
        Path model = folder.resolve("model.yaml");
        new ObjectMapper().writerWithDefaultPrettyPrinter().writeValue(model.toFile(), LevelModel.of(Path.of(args[0])));
        // The launcher may have to build first.
        TimedRun.launch(0, List.of("model", "export", model.toString()));
        for (int seed = 1; seed <= SEEDS; seed++) {
            String suite = folder.resolve("suite" + seed + ".yaml").toString();
            long start = System.nanoTime();
            String report =
                    TimedRun.launch(0, List.of("model", "generate", model.toString(), "-o", suite, "--seed=" + seed));
            System.out.printf(Locale.ROOT, "Seed %d, %.1f s: %s", seed, (System.nanoTime() - start) / 1e9, report);
        }
        TimedRun run = TimedRun.once(folder.resolve("suite1.yaml").toString());
        System.out.printf(
                Locale.ROOT,
                "All %d tests of seed 1 passed, with %,d checks in %,d cycles and %.1f s%n",
                run.tests().size(),
                run.tests()
                        .valueStream()
                        .mapToLong(test -> test.at("/checks/passed").asLong())
                        .sum(),
                run.tests()
                        .valueStream()
                        .mapToLong(test -> test.path("cycles").asLong())
                        .sum(),
                run.processSeconds());
    }
}
