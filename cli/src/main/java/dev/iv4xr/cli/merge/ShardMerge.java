package dev.iv4xr.cli.merge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.cli.output.OutputFolder;
import dev.iv4xr.cli.report.ConsoleReporter;
import dev.iv4xr.cli.report.JunitXml;
import dev.iv4xr.cli.report.PointCoverage;
import dev.iv4xr.cli.report.RunSummary;
import dev.iv4xr.cli.report.StoredResults;
import dev.iv4xr.cli.report.TestOutcome;
import dev.iv4xr.specs.diagnostic.InvalidInputException;
import dev.iv4xr.specs.outline.OutlineJson;
import dev.iv4xr.specs.outline.RollUp;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The results of a whole run, made from its shards. */
public final class ShardMerge {
    private record Placed(int position, JsonNode json, TestOutcome outcome) {}

    private final List<ShardFolder> shards;
    private final List<Placed> tests = new ArrayList<>();
    private final MergedStateModels models;
    private final RunSummary summary;
    private final List<RollUp> rollUps;

    private ShardMerge(List<ShardFolder> shards, Path out, boolean failOnFlaky) {
        this.shards = shards;
        for (ShardFolder shard : shards) {
            StoredResults results = shard.results();
            for (int i = 0; i < results.tests().size(); i++) {
                tests.add(new Placed(
                        shard.share().path("positions").path(i).asInt(),
                        results.tree().path("tests").path(i),
                        results.tests().get(i)));
            }
        }
        tests.sort(Comparator.comparingInt(Placed::position));
        models = new MergedStateModels(shards);
        summary = new RunSummary(
                "",
                shards.get(0).results().seed(),
                shards.stream()
                        .map(ShardFolder::started)
                        .min(Comparator.naturalOrder())
                        .orElseThrow(),
                shards.stream()
                        .map(ShardFolder::wallTime)
                        .max(Comparator.naturalOrder())
                        .orElseThrow(),
                out,
                true,
                failOnFlaky || shards.stream().anyMatch(shard -> shard.results().failOnFlaky()),
                tests.stream().map(Placed::outcome).toList());
        rollUps = MergedGoalModels.rollUp(shards, summary.tests());
    }

    /**
     * Nothing, with each reason told, unless the folders are all the shards of one run, and their models can be joined.
     *
     * @param build the one that they must be of; null for any
     */
    public static Optional<ShardMerge> of(
            List<Path> folders, Path out, @Nullable String build, boolean failOnFlaky, Consumer<String> refusals) {
        try {
            return ShardValidator.read(folders, build, refusals)
                    .map(shards -> new ShardMerge(shards, out, failOnFlaky));
        } catch (InvalidInputException mistake) {
            refusals.accept(String.valueOf(mistake.getMessage()));
            return Optional.empty();
        }
    }

    public RunSummary summary() {
        return summary;
    }

    public void print(ConsoleReporter console) {
        console.merged(summary, coverage(), rollUps);
    }

    private PointCoverage coverage() {
        Map<String, Long> points = new LinkedHashMap<>();
        shards.forEach(shard -> shard.results()
                .tree()
                .at("/coverage/points")
                .forEachEntry((point, count) -> points.merge(point, count.asLong(), Long::sum)));
        return new PointCoverage(points);
    }

    /** Replaces the results in the folder. results.json comes last, so it is there only if all else is. */
    public void write(OutputFolder folder) throws IOException {
        folder.prepare(shards.stream()
                .flatMap(shard -> Stream.concat(Stream.of(StoredResults.NAME), shard.files().stream())
                        .map(shard.folder()::resolve))
                .toList());
        for (ShardFolder shard : shards) {
            for (String name : shard.files()) {
                folder.write(name, out -> Files.copy(shard.folder().resolve(name), out));
            }
        }
        ObjectNode tree = head();
        models.write(folder, tree.putArray("models"));
        tests.stream().map(Placed::json).forEach(tree.putArray("tests")::add);
        folder.write("junit.xml", out -> JunitXml.write(summary, out));
        folder.write(StoredResults.NAME, out -> StoredResults.write(tree, out));
    }

    private ObjectNode head() {
        ObjectNode tree = JsonNodeFactory.instance.objectNode();
        for (ShardFolder shard : shards) {
            ObjectNode head = tree.objectNode().setAll(shard.results().tree());
            join(tree, head.remove(List.of("tests", "shard", MergedGoalModels.FIELD)));
        }
        tree.put("shards", shards.size())
                .put("failOnFlaky", summary.failOnFlaky())
                .put("started", summary.started().toString())
                .put("wallSeconds", BigDecimal.valueOf(summary.wallTime().toMillis(), 3));
        PointCoverage coverage = coverage();
        ObjectNode covered = tree.get("coverage") instanceof ObjectNode known ? known : tree.putObject("coverage");
        coverage.points().forEach(covered.putObject("points")::put);
        coverage.missed().forEach(covered.putArray("missed")::add);
        rollUps.stream().map(OutlineJson::tree).forEach(tree.putArray(MergedGoalModels.FIELD)::add);
        return tree;
    }

    /** For fields of unknown meaning: objects and lists are united, and of other values the first stands. */
    private static void join(ObjectNode into, JsonNode more) {
        more.forEachEntry((name, value) -> {
            JsonNode known = into.get(name);
            if (known == null) {
                into.set(name, value.deepCopy());
            } else if (known instanceof ObjectNode members && value.isObject()) {
                join(members, value);
            } else if (known instanceof ArrayNode items && value.isArray()) {
                Set<JsonNode> had = items.valueStream().collect(Collectors.toSet());
                value.valueStream().filter(item -> !had.contains(item)).forEach(items::add);
            }
        });
    }
}
