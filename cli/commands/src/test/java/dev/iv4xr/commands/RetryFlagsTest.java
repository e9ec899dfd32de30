package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Tests --retries, --repeat, --fail-fast and --last-failed, which decide how often each test is played. */
class RetryFlagsTest {
    private static final String MIXED = CommandRun.on("closet") + """
            tests:
              - {name: good, goal: {wait: {until: true}}}
              - {name: bad, goal: {fail: no}}
              - {name: idle, skip: later, goal: {wait: {until: true}}}
              - {name: known, expect-failure: a bug, goal: {fail: still}}
              - {name: last, goal: {wait: {until: true}}}
            """;

    @TempDir
    Path folder;

    private static List<String> children(Element root, int test) {
        NodeList all = root.getElementsByTagName("testcase").item(test).getChildNodes();
        return IntStream.range(0, all.getLength())
                .mapToObj(all::item)
                .filter(Element.class::isInstance)
                .map(node -> node.getNodeName())
                .toList();
    }

    private static String crashingOnce() {
        return FakeGame.sut("socket", "exit", "")
                + "tests: [{name: t, goal: {wait: {cycles: 5}}}, {name: u, goal: {wait: {until: true}}}]";
    }

    @Test
    void aPassAfterACrashIsFlakyAndKeepsBothTries() throws Exception {
        CommandRun run = CommandRun.spec(folder, crashingOnce(), "--retries", 3, "--fail-fast");

        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(run.out())
                .contains("RETRY spec.yaml::t", "FLAKY spec.yaml::t", "try 2)", "2 tests: 1 passed, 1 flaky");
        assertThat(run.each("status")).containsExactly("flaky", "passed");
        JsonNode test = run.test(0);
        assertThat(test.has("failure")).isFalse();
        assertThat(test.get("attempts")).hasSize(1);
        assertThat(test.at("/attempts/0/failure/kind").asText()).isEqualTo("crash");
        assertThat(test.at("/attempts/0/seed")).isEqualTo(test.get("seed"));
        assertThat(run.results().resolve(test.at("/attempts/0/artifacts/log").asText()))
                .content()
                .contains("about to misbehave");
        assertThat(run.artifact(0, "log")).content().doesNotContain("about to misbehave");
        assertThat(run.xml().getAttribute("failures")).isEqualTo("0");
        assertThat(children(run.xml(), 0)).containsExactly("flakyFailure", "system-out");
    }

    @Test
    void aFlakyTestCanFailTheRunAndItsMerge() throws Exception {
        CommandRun run = CommandRun.spec(
                folder, crashingOnce(), "--retries", 1, "--fail-on-flaky", "--fail-fast", "--shard", "1/1");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.each("status")).containsExactly("flaky", "not-run");
        CommandRun merged = CommandRun.of("merge", run.results(), "--out", folder.resolve("all"));
        assertThat(merged.exit()).isEqualTo(1);
        assertThat(merged.out()).contains("FLAKY spec.yaml::t", "crash:", "because of --fail-on-flaky");
        for (CommandRun each : List.of(run, merged)) {
            assertThat(children(each.xml(), 0)).containsExactly("failure", "flakyFailure", "system-out");
            assertThat(each.xml().getAttribute("failures")).isEqualTo("1");
        }
    }

    @Test
    void onlyAFailureIsTriedAgainAndItCountsOnce() throws Exception {
        CommandRun run = CommandRun.spec(folder, MIXED, "--retries", 2, "--jobs", 2);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.json()
                        .get("tests")
                        .valueStream()
                        .map(test -> test.get("attempts").size()))
                .containsExactly(0, 2, 0, 0, 0);
        assertThat(run.artifact(1, "trace")).isEqualTo(run.results().resolve("tests/bad/retry-2/trace.csv"));
        assertThat(run.xml().getAttribute("failures")).isEqualTo("1");
        assertThat(children(run.xml(), 1)).containsExactly("failure", "rerunFailure", "rerunFailure", "system-out");
        assertThat(run.xml().getElementsByTagName("system-out").item(0).getTextContent())
                .startsWith("seed: " + run.test(0).get("seed") + "\n[[ATTACHMENT|" + run.artifact(0, "heatmapImage")
                        + "]]\n");
        CommandRun.spec(folder, MIXED);
        assertThat(run.results().resolve("tests/bad/retry-2")).doesNotExist();
    }

    @Test
    void aGameThatNeverStartsIsAnErrorOnEachTry() throws Exception {
        CommandRun run = CommandRun.spec(
                folder,
                "sut: {connector: socket, fresh: false, launch: {command: ['false']}}\ntests: [{name: t, goal: {wait: {until: true}}}]",
                "--retries",
                1);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(children(run.xml(), 0)).containsExactly("error", "rerunError", "system-out");
    }

    @Test
    void failFastLeavesTheRestNotRunAndExitsOne() throws Exception {
        CommandRun run = CommandRun.spec(folder, MIXED, "--fail-fast");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.each("status")).containsExactly("passed", "failed", "skipped", "not-run", "not-run");
        assertThat(children(run.xml(), 4)).startsWith("skipped");
        assertThat(CommandRun.spec(folder, MIXED, "--last-failed").each("name"))
                .containsExactly("bad", "known", "last");
    }

    @Test
    void aRunThatIsIncompleteDoesNotMerelySkipWhatItLeftOut() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("tests"), "in the way");
        CommandRun run = CommandRun.spec(folder, MIXED, "--fail-fast");

        assertThat(run.exit()).isEqualTo(3);
        assertThat(children(run.xml(), 3)).startsWith("error");
        assertThat(children(run.xml(), 4)).startsWith("skipped");
        assertThat(run.xml().getAttribute("errors")).isEqualTo("1");
    }

    @Test
    void eachRoundHasItsOwnResultAndASeedThatItsRerunGivesAgain() throws IOException {
        CommandRun run = CommandRun.spec(folder, MIXED, "--repeat", 3, "--seed", 7, "--name", "spec.yaml::bad");

        assertThat(run.each("name")).containsExactly("bad", "bad #2", "bad #3");
        List<String> seeds = run.each("seed");
        assertThat(seeds).doesNotHaveDuplicates();
        assertThat(run.test(2).get("rerun").asText())
                .endsWith("--name=spec.yaml::bad --seed=9 --out=iv4xr-results/rerun");
        assertThat(CommandRun.spec(folder, MIXED, "--last-failed").each("seed")).isEqualTo(seeds);
        assertThat(CommandRun.spec(folder, MIXED, "--name", "bad", "--seed", 9).each("seed"))
                .containsExactly(seeds.get(2));
        assertThat(CommandRun.spec(folder, MIXED.replace("good", "'bad #2'"), "--repeat", 2)
                        .err())
                .contains("needs the id 'spec.yaml::bad #2'");
    }

    @Test
    void lastFailedNeverPassesByRunningNothing() throws IOException {
        assertThat(CommandRun.spec(folder, MIXED, "--last-failed").err())
                .contains("needs the results of an earlier run");
        CommandRun.spec(folder, MIXED);

        CommandRun renamed = CommandRun.spec(folder, MIXED.replace("bad", "worse"), "--last-failed");
        assertThat(renamed.exit()).isEqualTo(2);
        assertThat(renamed.err()).contains("'spec.yaml::bad' failed last time, but is not among");
        assertThat(CommandRun.spec(folder, MIXED.replace("{fail: no}", "{wait: {until: true}}"), "--last-failed")
                        .exit())
                .isZero();
        CommandRun again = CommandRun.spec(folder, MIXED, "--last-failed");
        assertThat(again.exit()).isEqualTo(2);
        assertThat(again.each("name")).containsExactly("bad");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --retries -1 | from 0 to 100
            --repeat 0 | at least 1
            --repeat 2000000000 | limit
            --shard 0/3 | I counts from 1
            --shard 4/3 | I counts from 1
            --shard 1/99999 | at most 10000
            --shard 2 | '2' is not I/N
            --balance old.json | needs --shard
            --build 7 | needs --shard
            --shard 1/2 --build= | --build is empty
            --shard 1/2 --last-failed | cannot go with --shard
            --shard 1/2 --name nothing | no test fits
            """)
    void aWrongFlagRunsNothing(String flags, String message) throws IOException {
        CommandRun run = CommandRun.spec(folder, MIXED, (Object[]) flags.split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.results()).doesNotExist();
    }

    @Test
    void runningTheLastFailuresSetsTheirResultsAsideUntilAnOrdinaryRun() throws IOException {
        String spec = CommandRun.on("closet")
                + "tests: [{name: good, goal: {interact: button1}}, {name: bad, goal: {fail: no}}]";
        Path out = CommandRun.spec(folder, spec).results();

        CommandRun.spec(folder, spec, "--last-failed");
        assertThat(CommandRun.spec(folder, spec, "--last-failed").each("name")).containsExactly("bad");

        CommandRun first = new CommandRun(0, "", "", out.resolve("previous-1"));
        assertThat(first.each("name")).containsExactly("good", "bad");
        assertThat(CommandRun.of("replay", first.artifact(0, "recording")).exit())
                .isZero();
        assertThat(out.resolve("previous-2/junit.xml")).exists();
        CommandRun.spec(folder, spec);
        assertThat(out).isDirectoryNotContaining("glob:**/previous-*");
    }
}
