package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.runner.Vault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Budgets on a Python game that reports made-up frames, so that nothing here depends on a clock. */
@EnabledIf(value = "dev.iv4xr.runner.Vault#canRun", disabledReason = "there is no Python 3.9 or later")
class PerformanceBudgetsTest {
    @TempDir
    Path folder;

    private static String sut(String capability) {
        return "sut: {connector: socket, launch: {command: [python3, '%s', '%s'%s]}}\n"
                .formatted(
                        Path.of("src/test/resources/corridor.py").toAbsolutePath(),
                        Vault.FOLDER.toAbsolutePath(),
                        capability);
    }

    private static String walk(String flaw, String oracles) {
        return "- {name: '%s %s', sut: {with: {flaw: %s}}, oracles: [%s], goal: {go-to: [200, 0, 0]}}\n"
                .formatted(flaw, oracles, flaw, oracles);
    }

    private CommandRun run(String... tests) throws IOException {
        return CommandRun.spec(folder, sut(", frames") + "tests:\n" + String.join("", tests));
    }

    @Test
    void oneSlowRoomIsFoundThoughTheWholeRunKeepsItsBudget() throws IOException {
        CommandRun run = run(walk("room", "frame-time: {p95: 16ms}"), walk("room", "{name: fall}"));

        JsonNode findings = run.test(0).get("findings");
        assertThat(findings).hasSize(1);
        assertThat(findings.at("/0/oracle").asText()).isEqualTo("frame-time");
        assertThat(findings.at("/0/failure/message").asText())
                .startsWith("frame-time: frames are over budget near 'fountain' in the scene 'Cellar' at ")
                .endsWith("(CPU only)");
        assertThat(findings.at("/0/failure/position/0").asDouble()).isBetween(18.0, 22.0);
        assertThat(run.artifact(0, "trace")).content().contains(",frame_ms", ",40");
        assertThat(run.artifact(0, "heatmapImage-frame_ms")).exists();
        assertThat(run.artifact(0, "recording")).content().doesNotContain("frame_ms", "cpuOnly");

        assertThat(run.verdict(1)).isEqualTo("passed");
        assertThat(run.test(1).has("learning")).isFalse();
        assertThat(run.artifact(1, "trace")).content().doesNotContain("frame_ms");
        assertThat(run.test(1).get("frames"))
                .hasToString("{\"count\":" + 6 * run.test(1).get("cycles").asInt()
                        + ",\"p50\":4,\"p95\":4,\"p99\":40,\"max\":40,\"cpuOnly\":true,\"memoryMax\":100}");
    }

    @Test
    void loadingAndAFewScatteredSlowFramesBreakOnlyTheLimitsThatTheyShould() throws IOException {
        CommandRun run = run(
                walk("loading", "frame-time: {max: 16ms}"),
                walk("hiccups", "frame-time: {p50: 5ms, p95: 16ms}"),
                walk("hiccups", "frame-time: {p99: 16ms}"),
                walk("hiccups", "{frame-time: {max: 16ms}, severity: warning}"));

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).isEqualTo("passed");
        assertThat(run.verdict(2)).contains("frames are over budget", "p99 of all", "= 40 ms");
        assertThat(run.test(2).get("findings")).hasSize(1);
        assertThat(run.verdict(3)).isEqualTo("passed");
        assertThat(run.test(3).get("findings")).isNotEmpty();
    }

    @Test
    void memoryIsOneFindingWhereItFirstWentOver() throws IOException {
        CommandRun run = run(walk("leak", "memory: {max: 120MB}"), walk("none", "memory: {p50: 0.1GiB}"));

        assertThat(run.test(0).get("findings")).hasSize(1);
        assertThat(run.verdict(0)).contains("memory: the game goes over its budget near 'fountain'");
        assertThat(run.verdict(1)).isEqualTo("passed");
    }

    @Test
    void withoutFramesABudgetDoesNotPass() throws IOException {
        assertThat(run(walk("silent", "frame-time: {p95: 16ms}")).verdict(0))
                .startsWith("vacuous: 'frame-time' tested nothing: the game reported no frames");

        CommandRun run = CommandRun.spec(
                folder,
                sut("") + "oracles: {frame-time: {p95: 16ms}}\ntests:\n" + walk("none", "{name: fall}")
                        + walk("none", "{name: frame-time, severity: off}"));
        assertThat(run.test(0).get("status").asText()).isEqualTo("error");
        assertThat(run.verdict(0)).contains("reports no frames");
    }

    @Test
    void mistakesInABudgetAreExplained() throws IOException {
        assertThat(run(
                                walk("none", "frame-time: {p95: 16}"),
                                walk("none", "frame-time: {p100: 16ms}"),
                                walk("none", "frame-time: {}"),
                                walk("none", "memory: {max: 5ms}"),
                                walk("none", "memory"))
                        .err())
                .contains(
                        "a time with its unit",
                        "a percentile, such as",
                        "at least one limit",
                        "such as 512MB",
                        "needs its limits");
    }

    @Test
    void aScriptlessTestKeepsItsFiguresAndItsFindingThroughAMerge() throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), sut(", frames") + """
                tests:
                  - name: roam
                    sut: {with: {flaw: room}}
                    oracles: {frame-time: {p95: 16ms}}
                    scriptless: {sequences: 3, actions: 20}
                """);
        CommandRun.of("run", spec, "--shard", "1/1", "--seed", 1, "--out", folder.resolve("shard"));

        CommandRun merged = CommandRun.of("merge", folder.resolve("shard"), "--out", folder.resolve("merged"));

        assertThat(merged.test(0).at("/frames/max").asInt()).isEqualTo(40);
        assertThat(merged.test(0).get("findings")).hasSize(1);
        assertThat(merged.test(0).at("/findings/0/confirmed").asBoolean()).isTrue();
    }

    @Test
    void aKnownExcessOfMemoryExcusesNoLargerOne() throws IOException {
        String known = sut(", frames") + "known: known.yaml\ntests:\n";
        CommandRun.spec(folder, known + walk("none", "memory: {max: 90MB}"));
        CommandRun.of("accept", folder.resolve("out"), "-o", folder.resolve("known.yaml"));

        CommandRun run = CommandRun.spec(
                folder, known + walk("none", "memory: {max: 90MB}") + walk("leak", "memory: {max: 90MB}"));

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.verdict(1)).contains("over 112 MB");
    }
}
