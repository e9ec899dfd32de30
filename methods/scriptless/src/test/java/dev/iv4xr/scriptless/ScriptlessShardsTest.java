package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ShardRuns;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Merged shards must equal one whole run, also when a test has findings and a model. */
class ScriptlessShardsTest extends ShardRuns {

    private static List<Path> files(Path root) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(Files::isRegularFile)
                    .map(root::relativize)
                    .sorted()
                    .toList();
        }
    }

    private static String timeless(CommandRun run) throws IOException {
        return Files.readString(run.results().resolve("junit.xml"))
                .replaceAll(" time(stamp)?=\"[^\"]*\"", "")
                .replace(run.results().toString(), "OUT");
    }

    @Test
    void threeShardsMergedGiveWhatOneRunGives() throws Exception {
        Path one = spec("one.yaml", CommandRun.on("closet") + """
                coverage: [pressed, never]
                trace: {health: agent.health}
                tests:
                  - {name: walk, matrix: {to: [Finish, door1]}, goal: [{interact: button1, cover: pressed}, approach: "${to}"]}
                  - {name: "<b>\\0\\e\\ud800]]>", goal: {check: {entity: door1, that: it.isOpen}}}
                  - {name: idle, skip: later, goal: {wait: {until: true}}}
                  - {name: known, expect-failure: a bug, goal: {fail: still}}
                  - name: roam
                    budget: 200
                    scriptless: {}
                    oracles: [{name: o, after: it.type == 'Switch', that: "false"}]
                """);
        Path two = spec("two.yaml", CommandRun.on("closet").replace("lab-sim,", "lab-sim, fresh: false,") + """
                tests:
                  - {name: walk, goal: {interact: button1, cover: pressed}}
                  - {name: still open, goal: {check: {entity: door1, that: it.isOpen}}}
                """);
        CommandRun whole = CommandRun.of("run", one, two, "--retries", 1, "--out", folder.resolve("whole"));
        for (int i = 1; i <= 3; i++) {
            assertThat(shard(i + "/3", one, two, "--retries", 1).each("id")).hasSizeBetween(2, 4);
            // A CI server may drop hidden files when it passes results between jobs.
            Files.delete(folder.resolve("s" + i + "/.iv4xr-files"));
        }

        CommandRun merged = merge("s3", "s1", "s2");

        assertThat(merged.exit()).as(merged.err()).isEqualTo(whole.exit()).isEqualTo(1);
        assertThat(merged.out())
                .contains("8 tests: 4 passed, 1 expected-failure, 2 failed, 1 skipped", "never reached: never");
        JsonNode expected = whole.json();
        JsonNode actual = merged.json();
        Stream.of(expected, actual)
                .flatMap(tree -> Stream.concat(tree.findParents("cycles").stream(), Stream.of(tree)))
                .forEach(node -> ((ObjectNode) node).remove(List.of("wallSeconds", "started", "shards", "models")));
        assertThat(actual).isEqualTo(expected);
        assertThat(timeless(merged)).isEqualTo(timeless(whole)).contains("spec:  OUT/tests/roam/finding-1.yaml");
        assertThat(merged.xml().getAttribute("tests")).isEqualTo("8");
        List<Path> files = files(whole.results().resolve("tests"));
        assertThat(files(merged.results().resolve("tests"))).isEqualTo(files);
        assertThat(files)
                .filteredOn(file -> file.toString().matches(".*(heatmap|trace)\\..*"))
                .hasSizeGreaterThan(20)
                .allSatisfy(file -> assertThat(merged.results().resolve("tests").resolve(file))
                        .hasSameBinaryContentAs(whole.results().resolve("tests").resolve(file)));
        assertThat(merged.results().resolve("report.html")).isNotEmptyFile();
        assertThat(files(whole.results().resolve("heatmaps")))
                .isNotEmpty()
                .allSatisfy(
                        file -> assertThat(merged.results().resolve("heatmaps").resolve(file))
                                .hasSameBinaryContentAs(
                                        whole.results().resolve("heatmaps").resolve(file)));
    }

    @Test
    void theRoundsOfOneTestSeeDifferentGroundInTheirShards() throws Exception {
        String floor = IntStream.range(0, 61)
                .mapToObj(z -> IntStream.range(0, 61)
                        .mapToObj(x -> x % 60 == 0 || z % 60 == 0 ? "w" : x == 30 && z == 30 ? "f:a^me" : "f")
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
        Files.writeString(folder.resolve("field.csv"), floor + "|" + floor.replaceAll("f[^,\n]*", ""));
        Path spec = spec("field.yaml", """
                sut: {connector: lab-sim, with: {level: field.csv, view-distance: 5}}
                tests: [{name: roam, seed: 1, budget: 400, scriptless: {may-be-vacuous: true}}]
                """);
        List<String> seen = new ArrayList<>();
        for (int i = 1; i <= 4; i++) {
            CommandRun run = shard(i + "/4", spec, "--repeat", 4);
            String coverage = run.json().at("/tests/0/artifacts/coverage").asText();
            Files.readAllLines(run.results().resolve(coverage)).stream()
                    .filter(line -> line.matches(".*,(seen|walked)"))
                    .forEach(line -> seen.add(line.substring(0, line.lastIndexOf(','))));
        }

        assertThat(seen).hasSizeGreaterThan(800);
        assertThat(Set.copyOf(seen)).hasSizeGreaterThan(seen.size() * 3 / 4);
    }
}
