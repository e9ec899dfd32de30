package dev.iv4xr.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Has {@code solve} do each task of a tasks.csv with each seed, and prints a table. Run it from the root of the checkout. */
public final class SolvedTasks {
    private static final int SEEDS = 10;

    /** @param solution empty if the task was not solved */
    private record Result(JsonNode test, String solution) {}

    private final List<PublishedTask> tasks;
    private final Path folder;
    private final Map<String, List<Result>> results = new HashMap<>();
    /** Most seeds give the same solution, and an audit is slow. */
    private final Map<List<Object>, ReportedLinksAudit> audits = new HashMap<>();

    private SolvedTasks(List<PublishedTask> tasks) throws IOException {
        this.tasks = tasks;
        folder = Files.createTempDirectory(Path.of("benchmarks/target"), "tasks");
        Files.createDirectory(folder.resolve("specs"));
        for (PublishedTask task : tasks) {
            Files.writeString(folder.resolve("specs").resolve(task.name() + ".yaml"), task.spec());
        }
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 1 || args.length > 2) {
            System.err.println("usage: SolvedTasks TASKS_CSV [SEEDS]");
            System.exit(2);
        }
        SolvedTasks benchmark = new SolvedTasks(PublishedTask.read(Path.of(args[0])));
        // The launcher may have to build first.
        TimedRun.judging(
                benchmark.folder.resolve("specs").toString(),
                "--name",
                benchmark.tasks.get(0).door());
        DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
        for (int seed = 1; seed <= (args.length > 1 ? Integer.parseInt(args[1]) : SEEDS); seed++) {
            seconds.accept(benchmark.pass(seed));
        }
        benchmark.print();
        System.out.printf(
                Locale.ROOT,
                "One pass: %.1f s on average, from %.1f to %.1f s%n",
                seconds.getAverage(),
                seconds.getMin(),
                seconds.getMax());
    }

    private double pass(int seed) throws IOException, InterruptedException {
        TimedRun run = TimedRun.judging(folder.resolve("specs").toString(), "--seed", String.valueOf(seed));
        for (JsonNode test : run.tests()) {
            String solution = test.path("status").asText().equals("passed")
                    ? Files.readString(
                            TimedRun.OUT.resolve(test.at("/artifacts/solution").asText()))
                    : "";
            results.computeIfAbsent(test.path("name").asText(), unused -> new ArrayList<>())
                    .add(new Result(test, solution));
        }
        return run.processSeconds();
    }

    private void print() throws IOException, InterruptedException {
        System.out.println("| Level | Door | Solved | Published | Cycles | Published | Ratio | Presses kept | Fewest"
                + " | Certain links | Wrong | Relied on, only possible | Relied on, missing |\n" + "|---".repeat(13)
                + "|");
        double logs = 0;
        for (PublishedTask task : tasks) {
            logs += Math.log(row(task, results.getOrDefault(task.name(), List.of())));
        }
        List<Result> all = results.values().stream().flatMap(List::stream).toList();
        System.out.printf(
                Locale.ROOT,
                "%nSolved: %d of %d%nGeometric mean of the ratios: %.3f%n",
                all.stream().filter(result -> !result.solution.isEmpty()).count(),
                all.size(),
                Math.exp(logs / tasks.size()));
    }

    /** Prints the worst over the seeds, and returns the ratio of mean cycles to published turns. */
    private double row(PublishedTask task, List<Result> runs) throws IOException, InterruptedException {
        List<ReportedLinksAudit> solved = new ArrayList<>();
        for (Result run : runs) {
            if (!run.solution.isEmpty()) {
                solved.add(audit(task, run));
            }
        }
        double cycles = runs.stream()
                .mapToDouble(run -> run.test.path("cycles").asDouble())
                .average()
                .orElseThrow();
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %d | %d | %,.0f | %,.0f | %.2f | %d | %d | %d | %d | %d | %d |%n",
                task.levelName(),
                task.door(),
                solved.size(),
                task.publishedSolved(),
                cycles,
                task.publishedTurns(),
                cycles / task.publishedTurns(),
                most(solved, ReportedLinksAudit::presses),
                task.fewestPresses(),
                solved.stream().mapToInt(ReportedLinksAudit::certain).min().orElse(0),
                most(solved, audit -> audit.wrong().size()),
                most(solved, audit -> audit.onlyPossible().size()),
                most(solved, audit -> audit.missing().size()));
        return cycles / task.publishedTurns();
    }

    private ReportedLinksAudit audit(PublishedTask task, Result run) throws IOException, InterruptedException {
        List<Object> key = List.of(run.solution, run.test.path("links"), run.test.path("possibleLinks"));
        ReportedLinksAudit audit = audits.get(key);
        if (audit == null) {
            audit = ReportedLinksAudit.of(task, run.test, run.solution, folder.resolve("audit" + audits.size()));
            audits.put(key, audit);
            audit.wrong().forEach(wire -> System.err.println(task.name() + ": wrong " + wire));
            audit.missing().forEach(wire -> System.err.println(task.name() + ": missing " + wire));
        }
        return audit;
    }

    private static int most(List<ReportedLinksAudit> audits, ToIntFunction<ReportedLinksAudit> measure) {
        return audits.stream().mapToInt(measure).max().orElse(0);
    }
}
