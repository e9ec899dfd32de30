package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.runner.model.StoredModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Tests {@code run --shard} and {@code merge}. */
class ShardsTest extends ShardRuns {
    private static final String SMALL = "params: {n: 1}\nsut: {connector: lab-sim, with: {level: level.csv}}\n"
            + "tests: [{name: a, goal: {wait: {until: true}}}, {name: b, goal: {wait: {until: true}}}, {name: c, goal: {wait: {until: true}}}]\n";

    private void edit(String shard, Consumer<ObjectNode> change) throws IOException {
        Path file = folder.resolve(shard + "/results.json");
        ObjectNode tree = (ObjectNode) new ObjectMapper().readTree(file.toFile());
        change.accept(tree);
        Files.writeString(file, tree.toString());
    }

    private void assertRefused(CommandRun merge, String message) {
        assertThat(merge.err()).contains(message);
        assertThat(merge.exit()).isEqualTo(2);
        assertThat(merge.results()).doesNotExist();
    }

    @Test
    void shardsAreDisjointCompleteAndEvenWhateverTheOrderOfTheFiles() throws IOException {
        Path one = spec("one.yaml", SMALL);
        Path two = spec("two.yaml", SMALL);
        List<String> all = listed(one, two, "--repeat", 2);
        for (int count : new int[] {1, 5, 13}) {
            List<String> dealt = new ArrayList<>();
            for (int i = 1; i <= count; i++) {
                List<String> own = listed(
                        i % 2 == 0 ? one : two, i % 2 == 0 ? two : one, "--repeat", 2, "--shard", i + "/" + count);
                assertThat(own).hasSizeBetween(12 / count, 12 / count + 1);
                dealt.addAll(own);
            }
            assertThat(dealt).hasSize(12).containsExactlyInAnyOrderElementsOf(all);
        }
    }

    @Test
    void earlierTimesGiveALongTestAShardOfItsOwn() throws IOException {
        Path spec = spec("s.yaml", SMALL);
        assertThat(shard("1/1", spec, "--balance", folder.resolve("none")).err())
                .contains("none is not there, so the tests are dealt by number");
        edit(
                "s1",
                tree -> tree.get("tests")
                        .forEach(test -> ((ObjectNode) test)
                                .put("wallSeconds", test.get("name").asText().equals("c") ? 60 : 10)));
        Path times = Files.writeString(
                folder.resolve("times.json"), "\uFEFF" + Files.readString(folder.resolve("s1/results.json")) + "\r\n");
        spec("s.yaml", SMALL.replace("}]", "}, {name: new, goal: {wait: {until: true}}}]"));

        assertThat(shard("1/2", spec, "--balance", times).each("name")).containsExactly("c");
        assertThat(listed(spec, "--shard", "2/2", "--balance", times))
                .containsExactly("s.yaml::a", "s.yaml::b", "s.yaml::new");
        shard("2/2", spec);
        assertRefused(merge("s1", "s2"), "the same --balance");
        assertThat(shard("1/2", spec, "--balance", spec).err()).contains("is no JSON");
    }

    @Test
    void anEmptyShardPassesAndIsStillNeeded() throws Exception {
        Path spec = spec("s.yaml", SMALL);
        shard("1/2", spec, "--name", "::a");
        CommandRun empty = shard("2/2", spec, "--name", "::a");

        assertThat(empty.exit()).isZero();
        assertThat(empty.out()).contains("Shard 2/2, 0 tests");
        assertThat(empty.xml().getAttribute("tests")).isEqualTo("0");
        assertRefused(merge("s1"), "shard 2/2 is missing");
        assertThat(merge("s1", "s2").exit()).isZero();
    }

    @Test
    void aShardOfAnotherPlanIsRefusedWithWhatDiffers() throws IOException {
        Path spec = spec("s.yaml", SMALL);
        shard("1/2", spec);

        shard("2/3", spec);
        assertRefused(merge("s1", "s2"), "it is one of 3 shards, not of 2");
        shard("2/2", spec, "--seed", 2);
        assertRefused(merge("s1", "s2"), "its seed is 2, not 1");
        shard("2/2", spec, "--name", "::a");
        assertRefused(merge("s1", "s2"), "other tests were chosen");
        shard("2/2", spec, "-p", "n=2");
        assertRefused(merge("s1", "s2"), "its -p differ");
        Files.writeString(folder.resolve("level.csv"), "f,f:a^me,f,f\n");
        shard("2/2", spec);
        assertRefused(merge("s1", "s2"), "or a file that it names, differs");
        shard("2/2", spec("s.yaml", SMALL.replace("b, goal: {wait: {until: true}}", "b, goal: explore")));
        assertRefused(merge("s1", "s2"), "or a file that it names, differs");

        spec("s.yaml", "\uFEFF" + SMALL.replace("\n", "\r\n"));
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Files.copy(folder.resolve("level.csv"), elsewhere.resolve("level.csv"));
        shard("2/2", Files.copy(spec, elsewhere.resolve("s.yaml")), "--jobs", 2);
        assertThat(merge("s1", "s2").exit()).isZero();
    }

    @Test
    void aShardThatIsRepeatedUnfinishedOrDamagedIsRefused() throws IOException {
        Path spec = spec("s.yaml", SMALL);
        shard("1/2", spec);
        Path inTheWay =
                Files.writeString(Files.createDirectory(folder.resolve("s2")).resolve("tests"), "");
        shard("2/2", spec);
        assertRefused(merge("s1", "s2"), "is unfinished");
        Files.delete(inTheWay);

        Path trace = shard("2/2", spec).artifact(0, "trace");
        assertRefused(merge("s1", "s2", "s1"), "shard 1/2 is repeated");
        assertRefused(merge("s1", "s9"), "there is no folder");
        assertThat(CommandRun.of("merge", folder.resolve("s1"), folder.resolve("s2"), "--out", folder.resolve("s2/."))
                        .err())
                .contains("is among the shards");
        edit(
                "s2",
                tree -> ((ObjectNode) tree.at("/tests/0"))
                        .put("id", "s.yaml::a")
                        .put("name", "a"));
        assertRefused(merge("s1", "s2"), "do not hold each test of their plan once");
        Files.delete(trace);
        assertRefused(merge("s1", "s2"), "lacks tests/b/trace.csv");
        edit("s2", tree -> ((ObjectNode) tree.at("/tests/0/artifacts")).put("trace", "tests/../../s.yaml"));
        assertRefused(merge("s1", "s2"), "is not the path of a test's file");
        edit("s2", tree -> ((ObjectNode) tree.at("/tests/0")).put("status", "fine"));
        assertRefused(merge("s1", "s2"), "has no known status");
        edit("s2", tree -> tree.put("version", 2));
        assertRefused(merge("s1", "s2"), "is of version 2");
        Files.writeString(folder.resolve("s2/results.json"), "{\"version\": 1, \"tes");
        assertRefused(merge("s1", "s2"), "is cut short");
        CommandRun.of("run", spec, "--out", folder.resolve("s2"));
        assertRefused(merge("s1", "s2"), "was not run with --shard");
    }

    @Test
    void aShardIsJudgedByItsTestsWhateverItSaysOfItself() throws IOException {
        shard("1/1", spec("s.yaml", SMALL.replace("a, goal: {wait: {until: true}}", "a, goal: {fail: no}")));

        edit("s1", tree -> ((ObjectNode) tree.at("/tests/0")).put("status", "passed"));
        assertRefused(merge("s1"), "the status of 's.yaml::a' does not fit its failures");
        for (String status : List.of("interrupted", "not-run")) {
            edit("s1", tree -> ((ObjectNode) tree.at("/tests/0")).put("status", status));
            assertRefused(merge("s1"), "is unfinished");
        }
    }

    @Test
    void shardsThatAreLeftFromAnEarlierBuildAreRefused() throws IOException {
        Path spec = spec("s.yaml", SMALL);
        shard("1/2", spec, "--build", "monday");
        shard("2/2", spec, "--build", "sunday");
        assertRefused(merge("s1", "s2"), "its --build differs");
        shard("2/2", spec, "--build", "monday");
        Function<String, CommandRun> mergeOf = build -> CommandRun.of(
                "merge", folder.resolve("s1"), folder.resolve("s2"), "--out", folder.resolve("all"), "--build", build);
        assertThat(mergeOf.apply("monday").exit()).isZero();

        // An invalid spec stops the shard before it clears its folder, so Monday's results stay there.
        assertThat(shard("1/2", spec("s.yaml", "tests: ["), "--build", "tuesday")
                        .exit())
                .isEqualTo(2);
        CommandRun stale = mergeOf.apply("tuesday");
        assertThat(stale.exit()).isEqualTo(2);
        assertThat(stale.err()).contains("s1 was not run with --build tuesday", "all are those of an earlier run");
    }

    @Test
    void aDamagedFileOfAShardWithoutChecksumsCostsTheMergeItsExitCodeButNotItsVerdicts() throws IOException {
        CommandRun shard =
                shard("1/1", spec("s.yaml", SMALL.replace("a, goal: {wait: {until: true}}", "a, goal: {fail: no}")));
        Files.writeString(shard.artifact(1, "map"), "{");
        JsonNode results = shard.json();
        results.withObject("/shard").remove("files");
        Files.writeString(shard.results().resolve("results.json"), results.toString());
        CommandRun merged = merge("s1");

        assertThat(merged.exit()).isEqualTo(3);
        assertThat(merged.err()).contains("report.html lacks tests/b/map.json: it is damaged");
        assertThat(merged.out()).contains("FAIL  s.yaml::a", "3 tests: 2 passed, 1 failed");
    }

    @Test
    void aFileThatIsCutChangedOrFromAnotherRunIsRefused() throws IOException {
        Path trace = shard("1/1", spec("s.yaml", SMALL)).artifact(0, "trace");
        String whole = Files.readString(trace);
        for (String other : List.of(whole.substring(0, whole.indexOf('\n') + 1), whole.replace(",me,", ",us,"))) {
            Files.writeString(trace, other);
            CommandRun refused = merge("s1");
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("s1 has tests/a/trace.csv, but not as its run wrote it");
        }
        Files.writeString(trace, whole);
        Files.writeString(trace.resolveSibling("finding-1.yaml"), "from last night");
        assertThat(merge("s1").err()).contains("finding-1.yaml, which its run did not write");
    }

    @Test
    void fieldsOfALaterVersionAreKept() throws IOException {
        Path spec = spec("s.yaml", SMALL);
        for (String shard : List.of("1", "2")) {
            shard(shard + "/2", spec);
            edit("s" + shard, tree -> {
                tree.putObject("later").putArray("hosts").add("all").add(shard);
                ((ObjectNode) tree.at("/tests/0")).put("mood", shard);
            });
        }

        CommandRun merged = merge("s1", "s2");

        assertThat(merged.json().at("/later/hosts")).hasToString("[\"all\",\"1\",\"2\"]");
        assertThat(merged.each("mood")).containsExactly("1", "2", "");
    }

    @Test
    void theModelsOfAllShardsAreJoinedWhereverTheirCheckoutsLie() throws IOException {
        Path spec = spec("s.yaml", """
                sut: {connector: lab-sim, with: {level: level.csv}}
                tests:
                  - {name: named, matrix: {b: [button1, button2]}, model: wing.json, goal: {interact: "${b}"}}
                  - {name: own, matrix: {b: [button1, button2]}, model: {}, goal: {interact: "${b}"}}
                """);
        Files.writeString(folder.resolve("level.csv"), "f:b^button1,f,f:a^me,f,f:b^button2\n");
        Path elsewhere = Files.createDirectories(folder.resolve("other/checkout"));
        Files.copy(folder.resolve("level.csv"), elsewhere.resolve("level.csv"));
        assertThat(shard("1/2", Files.copy(spec, elsewhere.resolve("s.yaml"))).exit())
                .isZero();
        assertThat(shard("2/2", spec).exit()).isZero();
        Files.delete(folder.resolve("wing.json"));
        CommandRun merged = merge("s1", "s2");

        JsonNode models = merged.json().get("models");
        assertThat(models.findValuesAsText("path")).containsExactly("models/wing.json", "models/own-b-button1.json");
        for (JsonNode model : models) {
            assertThat(model.get("tests")).hasSize(2);
            assertThat(StoredModel.read(
                                    merged.results().resolve(model.get("path").asText()))
                            .snapshot()
                            .transitions()
                            .keySet())
                    .extracting(transition -> transition.action().entity())
                    .containsExactlyInAnyOrder("button1", "button2");
        }
        Files.copy(merged.results().resolve("models/wing.json"), folder.resolve("wing.json"));
        assertThat(shard("1/2", spec).exit()).isZero();
    }

    @Test
    void aShardOfAnotherNightIsNotMerged() throws IOException {
        Path spec = Files.writeString(
                folder.resolve("s.yaml"), CommandRun.on("closet") + "tests: [{name: t, goal: {interact: button1}}]");
        Path one = folder.resolve("one");
        Path two = folder.resolve("two");
        CommandRun.within(Map.of("CI_PIPELINE_ID", "7"), "", "run", spec, "--shard", "1/2", "--out", one);
        CommandRun.within(Map.of("CI_PIPELINE_ID", "8"), "", "run", spec, "--shard", "2/2", "--out", two);
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .err())
                .contains("another run of the CI server");

        ObjectNode results = (ObjectNode)
                CommandRun.of("run", spec, "--shard", "2/2", "--out", two).json();
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .exit())
                .isZero();
        Files.writeString(
                two.resolve("results.json"),
                results.put("started", "2001-01-01T00:00:00Z").toString());
        assertThat(CommandRun.of("merge", one, two, "--out", folder.resolve("all"))
                        .err())
                .contains("two ended over 12 hours before");
    }
}
