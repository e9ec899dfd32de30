package dev.iv4xr.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.Examples;
import dev.iv4xr.runner.SpecRun;
import dev.iv4xr.runner.TextLevel;
import dev.iv4xr.socket.fakes.FakeGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what a run prints, and the files that it writes for each test and for the whole run. */
class ResultFilesTest {
    @TempDir
    Path folder;

    @Test
    void theTraceAndTheHeatmapCountTheSameCycles() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, Examples.PASS_AND_FAIL);
        assertThat(run.artifact(0, "trace")).isEqualTo(run.results().resolve("tests/closet-is-reachable/trace.csv"));
        assertThat(Files.readAllLines(run.artifact(0, "trace")))
                .startsWith(
                        "cycle,time,agent,x,y,z,goal,action,health,open,far,typo",
                        "0,0,agent1,2,0.001,2,interact button1,navigate-to button1,100,false,,");
        assertThat(run.csv(0, "trace")).hasSize(run.test(0).get("cycles").asInt() + 1);
        List<CSVRecord> heatmap = run.csv(0, "heatmap");
        assertThat(heatmap.get(0).toMap())
                .containsOnlyKeys("x", "y", "z", "visits", "health_mean", "health_max", "far_mean", "far_max")
                .containsEntry("health_mean", "100");
        assertThat(heatmap.stream()
                        .mapToInt(row -> Integer.parseInt(row.get("visits")))
                        .sum())
                .isEqualTo(run.csv(0, "trace").size());
        assertThat(run.out())
                .contains(
                        "trace column 'typo': it stayed empty, because 'dor1' was never seen (nearest ids seen: door1");
    }

    @Test
    void thePictureHasAPanelForEachFloorWalked() throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder,
                Examples.on("gallery")
                        + "tests: [{name: down, goal: {go-to: [9, 0, 5]}}, {name: up, goal: {go-to: [11, 3, 1]}}]");
        BufferedImage one = ImageIO.read(run.artifact(0, "heatmapImage").toFile());
        BufferedImage two = ImageIO.read(run.artifact(1, "heatmapImage").toFile());
        assertThat(two.getWidth()).isGreaterThan(one.getWidth() * 3 / 2);
        assertThat(IntStream.of(one.getRGB(0, 0, one.getWidth(), one.getHeight() - 80, null, 0, one.getWidth()))
                        .filter(rgb -> rgb == 0xFF5C1A6E)
                        .count())
                .as("pixels of the hottest cell")
                .isGreaterThan(1000);
    }

    @Test
    void textStaysTextAndNumbersIgnoreTheLocale() throws Exception {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            ReportedRun run = ReportedRun.spec(folder, Examples.on("closet") + """
                    trace: {"=head": "'@SUM(1)'", half: -0.5}
                    tests:
                      - name: "../../<b>&\\0\\e[31m\\ud800]]>"
                        goal: [{name: "=1+1", wait: {cycles: 1}}, fail: "\\e]0;x\\a ]]> \\uffff"]
                    """);
            assertThat(WrittenResults.first(run.xml(), "testcase").getAttribute("name"))
                    .isEqualTo("../../<b>&\\u0000\\u001B[31m\\uD800]]>");
            assertThat(WrittenResults.first(run.xml(), "testcase").getAttribute("time"))
                    .matches("\\d+\\.\\d{3}");
            assertThat(run.test(0).get("name").asText()).isEqualTo("../../<b>&\0\u001B[31m\ud800]]>");
            assertThat(run.out()).doesNotContain("\u001B", "\0");
            assertThat(run.artifact(0, "trace").getParent())
                    .hasParent(run.results().resolve("tests"));
            assertThat(run.csv(0, "trace").get(0).toMap())
                    .containsEntry("goal", "'=1+1")
                    .containsEntry("'=head", "'@SUM(1)")
                    .containsEntry("half", "-0.5")
                    .containsEntry("y", "0.001");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void testsWithAlikeNamesGetFoldersOfTheirOwn() throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder,
                Examples.on("closet")
                        + "tests: [{name: a b, goal: {wait: {until: true}}}, {name: A-B, goal: {wait: {until: true}}}, {name: 門, goal: {wait: {until: true}}}, {name: 窓, goal: {wait: {until: true}}}]");
        assertThat(run.results().resolve("tests").toFile().list()).hasSize(4);
    }

    @Test
    void aFileThatNoRunWroteIsNeverReplaced() throws IOException {
        Path mine =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("results.json"), "mine");
        for (int attempt = 0; attempt < 2; attempt++) {
            ReportedRun run = ReportedRun.spec(folder, Examples.PASS_AND_FAIL);
            assertThat(run.summary().complete()).isFalse();
            assertThat(run.err()).contains("results.json: no earlier run wrote this file");
            assertThat(mine).hasContent("mine");
        }
    }

    @Test
    void anArtifactThatCannotBeWrittenMakesTheRunIncompleteAndSparesTheReports() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("tests"), "in the way");
        ReportedRun run = ReportedRun.spec(folder, Examples.PASS_AND_FAIL);
        assertThat(run.summary().complete()).isFalse();
        assertThat(run.err()).startsWith("iv4xr: cannot write results: ");
        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void aRunWhoseReportCannotBeWrittenIsNotComplete() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("report.html"), "mine");
        ReportedRun run = ReportedRun.spec(folder, Examples.PASS_AND_FAIL);

        assertThat(run.summary().complete()).isFalse();
        assertThat(run.json().get("complete").asBoolean()).isFalse();
    }

    @Test
    void aGamesLogStaysTextInTheXml() throws Exception {
        ReportedRun run = ReportedRun.spec(folder, """
                sut: {connector: socket, launch: {command: [printf, 'a\\000\\033[31m\\355\\240\\200 ]]> <b>']}}
                tests: [{name: t, goal: {wait: {until: true}}}]
                """);

        assertThat(WrittenResults.first(run.xml(), "error").getTextContent())
                .contains("a\\u0000\\u001B[31m", " ]]> <b>");
    }

    @Test
    void aSkipAndAnExpectedFailureKeepTheirReasonsAndFailNothing() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, Examples.on("closet") + """
                tests:
                  - {name: later, skip: the lift is being rebuilt, goal: {fail: never run}}
                  - {name: known, expect-failure: bug 17, goal: {check: {entity: door1, that: it.isOpen}}}
                """);

        assertThat(run.summary().complete()).isTrue();
        assertThat(run.summary().tests()).noneMatch(test -> test.fails(false));
        assertThat(run.json().findValuesAsText("status")).containsExactly("skipped", "expected-failure");
        assertThat(run.json().findValuesAsText("reason")).containsExactly("the lift is being rebuilt", "bug 17");
        assertThat(run.out())
                .contains(
                        "SKIP  spec.yaml::later (the lift is being rebuilt)",
                        "XFAIL",
                        "found: check: `it.isOpen` is false");
        assertThat(run.results().resolve("junit.xml"))
                .content()
                .contains("skipped=\"2\"", "failures=\"0\"", "failed as expected: bug 17");
    }

    @Test
    void coveragePointsThatWereNeverReachedAreReported() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, Examples.on("closet") + """
                coverage: [pressed, fallback, secret room]
                goals: {press: {interact: button1, cover: pressed}}
                tests:
                  - {name: a, goal: {first-of: [use: press, {succeed: {cover: fallback}}]}}
                  - {name: b, goal: {use: press}}
                """);

        assertThat(run.out()).contains("Coverage points: 1 of 3 reached; never reached: fallback, secret room");
        assertThat(run.json().get("coverage").toString())
                .isEqualTo(
                        "{\"points\":{\"pressed\":2,\"fallback\":0,\"secret room\":0},\"missed\":[\"fallback\",\"secret room\"]}");
        assertThat(run.test(0).at("/coverage/missed").toString()).isEqualTo("[\"fallback\"]");
    }

    @Test
    void eachAgentHasItsRowsAndAFailureNamesItsAgent() throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder,
                Examples.on("relay")
                        + "tests:\n  - name: t\n    budget: 300\n    agents: {ann: {goal: [wait: {cycles: 2}, send: hi]}, bob: {goal: [receive: hi, fail: no]}}");

        assertThat(run.csv(0, "trace"))
                .extracting(row -> row.get("cycle") + row.get("agent"))
                .containsExactly("0ann", "0bob", "1ann", "1bob", "2ann", "2bob");
        assertThat(run.csv(0, "events"))
                .filteredOn(row -> row.get("kind").equals("message"))
                .extracting(row -> row.get("detail"))
                .containsExactly("sent to bob", "received from ann");
        assertThat(run.out()).contains("goal:  agent 'bob' > fail no");
    }

    @ParameterizedTest
    @CsvSource({"socket,garbage", "socket,exit", "lab-recruits,exit"})
    void theLogOfAFaultyGameIsOnTheConsoleAndInTheFiles(String connector, String fault) throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder, FakeGame.sut(connector, fault, "") + "tests: [{name: t, goal: {wait: {cycles: 5}}}]");

        assertThat(run.out()).contains("log:   about to misbehave").doesNotContain("\u001B");
        assertThat(run.results().resolve("junit.xml")).content().contains("log:   about to misbehave");
        assertThat(run.artifact(0, "log")).content().contains("booting\n");
    }

    @Test
    void aSolvedTestListsItsCertainAndPossibleLinksAndItsSolution() throws IOException {
        Files.writeString(
                folder.resolve("level.csv"),
                TextLevel.level("b1,A,B", "....#........#..", ".@1.A........B.x", "....#........#.."));
        ReportedRun run = ReportedRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: level.csv, view-distance: 4}}
                tests: [{name: t, goal: {solve: {reach: Finish}}}]
                """);

        assertThat(run.test(0).get("links"))
                .hasToString("[{\"use\":\"b1\",\"changes\":\"A\",\"property\":\"isOpen\"}]");
        assertThat(run.test(0).get("possibleLinks").findValuesAsText("changes")).containsExactly("B");
        assertThat(SpecRun.of(run.artifact(0, "solution")).verdict(0)).isEqualTo("passed");
    }
}
