package dev.iv4xr.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** How much sooner two jobs cover what one does of a game on the wall clock. Run it from the root of the checkout. */
public final class SharedExploration {
    private static final List<String> MEASURES = List.of("squaresSeen", "squaresWalked", "entitiesUsed", "transitions");

    private SharedExploration() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<CSVRecord> one = steps(1);
        List<CSVRecord> two = steps(2);
        System.out.println("| Measure | Reached | One job | Two jobs | Sooner |\n" + "|---".repeat(5) + "|");
        double[] all = new double[2];
        for (String measure : MEASURES) {
            double reached = one.stream()
                    .mapToDouble(step -> Double.parseDouble(step.get(measure)))
                    .max()
                    .orElseThrow();
            double[] seconds = {secondsTo(reached, measure, one), secondsTo(reached, measure, two)};
            row(measure, String.valueOf(Math.round(reached)), seconds);
            Arrays.setAll(all, jobs -> Math.max(all[jobs], seconds[jobs]));
        }
        row("all four", "", all);
    }

    private static void row(String measure, String reached, double[] seconds) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.0f s | %.0f s | %.2f |%n",
                measure,
                reached,
                seconds[0],
                seconds[1],
                seconds[0] / seconds[1]);
    }

    private static double secondsTo(double reached, String measure, List<CSVRecord> steps) {
        return steps.stream()
                .filter(step -> Double.parseDouble(step.get(measure)) >= reached)
                .mapToDouble(step -> Double.parseDouble(step.get("wallSeconds")))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static List<CSVRecord> steps(int jobs) throws IOException, InterruptedException {
        TimedRun run = TimedRun.once("benchmarks/specs/real-time.yaml", "--jobs", String.valueOf(jobs));
        Path file = TimedRun.OUT.resolve(run.tests().at("/0/artifacts/steps").asText());
        try (CSVParser rows = CSVParser.parse(
                file,
                StandardCharsets.UTF_8,
                CSVFormat.DEFAULT.builder().setHeader().get())) {
            return rows.getRecords();
        }
    }
}
