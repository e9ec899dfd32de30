package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ResultsTest {
    private static final String PASS_AND_FAIL = CommandRun.on("closet") + """
            trace: {health: agent.health, open: entity('door1').isOpen, far: "distance(agent, 'Finish')", typo: entity('dor1').isOpen}
            tests:
              - name: closet is reachable
                goal: [{interact: button1, cover: pressed}, approach: Finish]
              - name: door starts open
                goal:
                  - wait: {cycles: 2}
                  - name: look
                    check: {entity: door1, that: it.isOpen}
            """;

    @TempDir
    Path folder;

    private static Element first(Element parent, String tag) {
        return (Element) parent.getElementsByTagName(tag).item(0);
    }

    @Test
    void theConsoleTheFilesAndTheExitCodeAgree() throws Exception {
        CommandRun run = CommandRun.spec(folder, PASS_AND_FAIL);
        assertThat(run.exit()).isEqualTo(1);
        String failure = """
                spec.yaml:10:38: check: `it.isOpen` is false for door1
                          check: {entity: door1, that: it.isOpen}
                                                       ^
                  goal:  look
                  saw:   it.isOpen = false
                  when:  cycle 2, at (2, 0.001, 2)
                  rerun: iv4xr run spec.yaml --name='spec.yaml::door starts open' --seed=1 --out=iv4xr-results/rerun""";
        assertThat(run.out().replace(folder + "/", ""))
                .contains(failure, "2 tests: 1 passed, 1 failed")
                .doesNotContain("\u001B", "\r");
        Element suite = first(run.xml(), "testsuite");
        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
                .containsExactly("2", "1", "0", "0");
        assertThat(first(suite, "failure").getTextContent().replace(folder + "/", ""))
                .isEqualTo(failure);
        JsonNode failed = run.test(1);
        assertThat(Stream.of(
                                "/id",
                                "/status",
                                "/cycles",
                                "/gameSeconds",
                                "/checks/failed",
                                "/failure/kind",
                                "/failure/line",
                                "/failures/0/line")
                        .map(path -> failed.at(path).asText()))
                .containsExactly("spec.yaml::door starts open", "failed", "2", "0.12", "1", "check", "10", "10");
        assertThat(run.json().get("version").asInt()).isEqualTo(1);
        assertThat(run.test(0).at("/coverage/points/pressed").asInt()).isEqualTo(1);
    }

    @Test
    void theTraceAndTheHeatmapCountTheSameCycles() throws IOException {
        CommandRun run = CommandRun.spec(folder, PASS_AND_FAIL);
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
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("gallery")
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
            CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                    trace: {"=head": "'@SUM(1)'", half: -0.5}
                    tests:
                      - name: "../../<b>&\\0\\e[31m\\ud800]]>"
                        goal: [{name: "=1+1", wait: {cycles: 1}}, fail: "\\e]0;x\\a ]]> \\uffff"]
                    """);
            assertThat(first(run.xml(), "testcase").getAttribute("name"))
                    .isEqualTo("../../<b>&\\u0000\\u001B[31m\\uD800]]>");
            assertThat(first(run.xml(), "testcase").getAttribute("time")).matches("\\d+\\.\\d{3}");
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
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("closet")
                        + "tests: [{name: a b, goal: {wait: {until: true}}}, {name: A-B, goal: {wait: {until: true}}}, {name: 門, goal: {wait: {until: true}}}, {name: 窓, goal: {wait: {until: true}}}]");
        assertThat(run.results().resolve("tests").toFile().list()).hasSize(4);
    }

    @Test
    void aRunClearsTheLastOnesFilesAndNoOthers() throws IOException {
        CommandRun first = CommandRun.spec(folder, PASS_AND_FAIL);
        Path stale = first.artifact(1, "trace");
        Path mine = Files.writeString(first.artifact(0, "trace").resolveSibling("notes.txt"), "keep");
        assertThat(CommandRun.spec(folder, PASS_AND_FAIL, "--name", "closet is").exit())
                .isZero();
        assertThat(stale.getParent()).doesNotExist();
        assertThat(mine).hasContent("keep");
    }

    @Test
    void aFileThatNoRunWroteIsNeverReplaced() throws IOException {
        Path mine =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("results.json"), "mine");
        for (int attempt = 0; attempt < 2; attempt++) {
            CommandRun run = CommandRun.spec(folder, PASS_AND_FAIL);
            assertThat(run.exit()).isEqualTo(3);
            assertThat(run.err()).contains("results.json: no earlier run wrote this file");
            assertThat(mine).hasContent("mine");
        }
    }

    @Test
    void anArtifactThatCannotBeWrittenExitsThreeAndSparesTheReports() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("tests"), "in the way");
        CommandRun run = CommandRun.spec(folder, PASS_AND_FAIL);
        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.err()).startsWith("iv4xr: cannot write results: ");
        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void aRunWhoseReportCannotBeWrittenIsNotComplete() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("report.html"), "mine");
        CommandRun run = CommandRun.spec(folder, PASS_AND_FAIL);

        assertThat(run.exit()).isEqualTo(3);
        assertThat(run.json().get("complete").asBoolean()).isFalse();
    }

    @Test
    void aGamesLogStaysTextInTheXml() throws Exception {
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: socket, launch: {command: [printf, 'a\\000\\033[31m\\355\\240\\200 ]]> <b>']}}
                tests: [{name: t, goal: {wait: {until: true}}}]
                """);

        assertThat(first(run.xml(), "error").getTextContent()).contains("a\\u0000\\u001B[31m", " ]]> <b>");
    }
}
