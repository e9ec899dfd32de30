package dev.iv4xr.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.reports.html.HtmlReporter;
import dev.iv4xr.reports.output.OutputFolder;
import dev.iv4xr.runner.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the goal trees and summed heatmaps behind report.html, and that the results folder is enough to build it. */
class HtmlReportInputsTest {
    private static final String THREE = Examples.on("closet")
            + """
            tests:
              - {name: a, trace: {v: "0.1"}, goal: {wait: {cycles: 2}}}
              - {name: b, trace: {v: "4.1", w: 1.0 / 0.0}, sut: {with: {view-distance: 3}}, goal: {wait: {until: true}}}
              - {name: c, goal: {interact: button1}}
              - {name: elsewhere, sut: {with: {level: 'YARD'}}, goal: {wait: {until: true}}}
            """.replace("YARD", Examples.FOLDER.resolve("levels/yard.csv").toString());

    @TempDir
    Path folder;

    private static List<String> outline(JsonNode whole, String indent) {
        List<String> lines = new ArrayList<>();
        for (JsonNode goal : whole.get("goals")) {
            lines.add(indent + goal.get("name").asText() + " x" + goal.get("runs") + " "
                    + goal.get("status").asText() + ", " + goal.get("cycles") + " cycles, line " + goal.get("line"));
            lines.addAll(outline(goal, indent + "  "));
        }
        return lines;
    }

    private static JsonNode goals(ReportedRun run) throws IOException {
        return new ObjectMapper().readTree(run.artifact(0, "goals").toFile()).at("/agents/0");
    }

    private static List<Path> sums(ReportedRun run) throws IOException {
        try (Stream<Path> files = Files.list(run.results().resolve("heatmaps"))) {
            return files.sorted().toList();
        }
    }

    /** Deletes report.html and the summed heatmaps, and builds them again from the results folder. */
    private static void rewrite(ReportedRun run) throws IOException {
        for (Path file : sums(run)) {
            Files.delete(file);
        }
        Files.delete(run.results().resolve("report.html"));
        try (OutputFolder results = new OutputFolder(run.results())) {
            HtmlReporter.write(results);
        }
    }

    @Test
    void theGoalTreeFoldsRoundsAndPutsAHandlerBesideWhatItCutInOn() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, Examples.on("closet") + """
                tests:
                  - name: t
                    goal:
                      - {name: loop, repeat: {times: 30, do: {name: rest, wait: {cycles: 2}}}}
                      - set: {due: true}
                      - name: guarded
                        interrupt:
                          do: {name: main, seq: [{name: inner, wait: {cycles: 5}}, {name: last, fail: oh}]}
                          handlers:
                            - when: vars.due && world.cycle == 62
                              do: {name: handler, seq: [{name: aside, wait: {cycles: 1}}]}
                """);

        assertThat(outline(goals(run), ""))
                .filteredOn(line -> !line.startsWith("set"))
                .containsExactly(
                        "loop x1 succeeded, 60 cycles, line 5",
                        "  rest x30 succeeded, 60 cycles, line 5",
                        "guarded x1 failed: goal, 6 cycles, line 8",
                        "  main x1 failed: goal, 6 cycles, line 9",
                        "    inner x1 succeeded, 6 cycles, line 9",
                        "    last x1 failed: goal, 0 cycles, line 9",
                        "  handler x1 succeeded, 1 cycles, line 12",
                        "    aside x1 succeeded, 1 cycles, line 12");
        assertThat(goals(run).at("/goals/0/goals/0/spans")).hasSize(20).last().hasToString("[58,60,\"succeeded\"]");
    }

    @Test
    void aTreeThatIsTooLargeKeepsTheGoalThatFailed() throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder, Examples.on("closet") + "tests: [{name: t, goal: [" + "succeed, ".repeat(2100) + "fail: oh]}]");

        assertThat(goals(run).get("leftOut").asInt()).isEqualTo(100);
        assertThat(outline(goals(run), "")).hasSize(2001).last().asString().contains("failed: goal");
    }

    @Test
    void theTestsOfALevelAreSummedAlikeInAnyOrder() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, THREE);
        assertThat(run.summary().complete()).as(run.err()).isTrue();
        assertThat(run.each("status")).as(run.out()).containsOnly("passed");
        Map<String, Long> expected = new TreeMap<>();
        for (int test = 0; test < 3; test++) {
            run.csv(test, "heatmap")
                    .forEach(row -> expected.merge(
                            row.get(0) + "," + row.get(1) + "," + row.get(2), Long.parseLong(row.get(3)), Long::sum));
        }

        List<Path> sums = sums(run);
        assertThat(sums)
                .map(file -> file.getFileName().toString().replaceFirst("-\\w{8}", ""))
                .containsExactly("closet.csv", "closet.png");
        List<String> lines = Files.readAllLines(sums.get(0));
        assertThat(lines.get(0)).isEqualTo("x,y,z,visits,v_mean,v_max,w_mean,w_max");
        assertThat(lines.stream().skip(1).map(line -> line.replaceFirst("(,[^,]*){4}$", "")))
                .containsExactlyInAnyOrderElementsOf(expected.entrySet().stream()
                        .map(cell -> cell.getKey() + "," + cell.getValue())
                        .toList());
        // The mean is that of three visits with the value 0.1 and one with 4.1.
        assertThat(lines.subList(1, lines.size()))
                .filteredOn(line -> !line.endsWith(",,,,"))
                .singleElement()
                .asString()
                .matches(".*,1\\.(1|09{9}\\d*|10{9}\\d*),4\\.1,Infinity,Infinity");

        byte[] picture = Files.readAllBytes(sums.get(1));
        ObjectNode results = (ObjectNode) run.json();
        List<JsonNode> tests =
                new ArrayList<>(results.get("tests").valueStream().toList());
        Collections.reverse(tests);
        results.putArray("tests").addAll(tests);
        Files.writeString(run.results().resolve("results.json"), results.toString());
        rewrite(run);
        assertThat(Files.readAllLines(sums.get(0))).isEqualTo(lines);
        assertThat(sums.get(1)).hasBinaryContent(picture);
    }

    @Test
    void theReportFollowsFromTheFolderAloneAndNamesAFileThatItCannotRead() throws IOException {
        ReportedRun run = ReportedRun.spec(folder, THREE);
        Path report = run.results().resolve("report.html");
        byte[] first = Files.readAllBytes(report);
        rewrite(run);
        assertThat(report).hasBinaryContent(first);

        Files.writeString(run.artifact(2, "heatmap"), "x,y,z,visits\n1,0");
        Files.writeString(run.artifact(0, "recording"), "{\"version\": 4}");
        Files.writeString(folder.resolve("outside.txt"), "not for the report");
        Path results = run.results().resolve("results.json");
        Files.writeString(results, Files.readString(results).replace("tests/b/trace.csv", "../outside.txt"));

        assertThatIOException()
                .isThrownBy(() -> rewrite(run))
                .withMessage("report.html lacks ../outside.txt: it is no plain name within the results");
        assertThat(sums(run)).isEmpty();
        assertThat(run.unpackedReport())
                .contains("recording.jsonl: it is of version 4", "heatmap.csv: it is damaged", "interact button1")
                .doesNotContain("not for the report");
    }
}
