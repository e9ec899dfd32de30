package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.options.ExitCodes;
import dev.iv4xr.runner.Vault;
import dev.iv4xr.socket.fakes.Launches;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests on real engines, and searches, whose games are killed, stopped and garbled, while the disk is full for some of their
 * files. {@code -Dsoak.engines=50} sets how many tests each gets, and adds the rarer faults.
 */
@Needs({"python3", "/proc/self/task", "/dev/full"})
@Timeout(value = 30, unit = TimeUnit.MINUTES)
class EngineSoakTest {
    private static final List<String> USUAL_FAULTS = List.of("stop", "kill", "cut", "none");
    private static final List<String> RARER_FAULTS = List.of("wrong-type", "noise", "unfinished", "flood");
    private static final int TESTS = Integer.getInteger("soak.engines", USUAL_FAULTS.size());
    private static final List<String> FILES = List.of("recording.jsonl", "heatmap.png", "trace.csv");

    @TempDir
    Path folder;

    private Saboteur saboteur;

    @BeforeEach
    void makeSaboteur() {
        saboteur = new Saboteur(folder);
    }

    private static List<String> faults(String... more) {
        return Stream.of(USUAL_FAULTS, RARER_FAULTS, List.of(more))
                .flatMap(List::stream)
                .toList();
    }

    @Test
    @Needs("godot")
    void godot() throws Exception {
        saboteur.plan(faults(), 40, "Ada has 3 coins");

        CommandRun run = soak(
                "connector: godot, with: {headless: true, binary: '%s', project: '%s'}"
                        .formatted(
                                saboteur.wrap("socket", "godot"),
                                CommandRun.ROOT.resolve("connectors/bridges/godot/godot4/orchard")),
                number -> "[{type: {text: Ada, into: Your name}}, {click: Start}, {collect: {type: coin}}]");

        assertThatEachFaultFailedItsTest(run);
    }

    @Test
    @Needs("chromium")
    void chromium() throws Exception {
        saboteur.plan(faults("kill-renderer", "stop-renderer"), 80, "Well done");

        CommandRun run = soak(
                "connector: browser, with: {xr: false, binary: '%s', serve: '%s'}"
                        .formatted(saboteur.wrap("pipe", "chromium"), Saboteur.FILES),
                number -> "[{click: Start}, {wait: {until: shows('Well done')}}]");

        assertThatEachFaultFailedItsTest(run);
    }

    /** A search may get over a fault, since only its last play counts. But no fault shows that the flag is out of reach. */
    @Test
    void search() throws Exception {
        saboteur.plan(faults("none"), 300, "at the flag");

        CommandRun run = soak(
                "connector: socket, launch: {command: ['%s'], grace: 100ms, env: {PYTHONPATH: '%s'}}"
                        .formatted(
                                saboteur.wrap("socket", "python3 -B '" + Saboteur.FILES.resolve("pit.py") + "'"),
                                Vault.FOLDER),
                number -> number % 4 == 1 ? "{must-fail: {approach: Flag}}" : "{approach: Flag}");

        for (int number = 1; number < TESTS; number += 4) {
            assertThat(run.verdict(number)).isNotEqualTo("passed");
        }
        assertThat(run.json().findValues("search")).isNotEmpty();
    }

    private void assertThatEachFaultFailedItsTest(CommandRun run) throws IOException {
        for (int number = 0; number < TESTS; number++) {
            Optional<String> fault = saboteur.faultOf(run.test(number));
            if (fault.isPresent()) {
                assertThat(run.verdict(number)).as(fault.get()).matches("(?s)(crash|hang|environment): .*");
            }
        }
        assertThat(run.verdicts()).contains("passed");
    }

    private CommandRun soak(String sut, IntFunction<String> goals) throws Exception {
        StringBuilder spec = new StringBuilder("sut: {timeout: 4s, " + sut + "}\ntests:\n");
        for (int number = 0; number < TESTS; number++) {
            spec.append("  - {name: t%d, goal: %s}\n".formatted(number, goals.apply(number)));
            if (number % 2 == 0) {
                fillDisk("out/tests/t%d/.%s.part".formatted(number, FILES.get(number / 2 % FILES.size())));
            }
        }

        CommandRun run = CommandRun.spec(folder, spec.toString(), "--jobs", 4);

        assertThat(run.err()).contains("No space left on device").doesNotContain("internal error");
        assertThat(run.exit()).isEqualTo(ExitCodes.ENVIRONMENT);
        assertThatReportsAreWhole(run);
        assertThatVerdictsAreTrue(run);
        assertThat(new Launches(folder).all())
                .isNotEmpty()
                .noneMatch(launch -> Launches.isRunning(launch.split(" ")[0]));
        return run;
    }

    /** A file is first written under a temporary name, which this links to a device that is always full. */
    private void fillDisk(String draft) throws IOException {
        Files.createDirectories(folder.resolve(draft).getParent());
        Files.createSymbolicLink(folder.resolve(draft), Path.of("/dev/full"));
    }

    private static void assertThatReportsAreWhole(CommandRun run) throws Exception {
        assertThat(run.each("status")).hasSize(TESTS).isSubsetOf("passed", "failed", "error");
        assertThat(run.xml().getElementsByTagName("testcase").getLength()).isEqualTo(TESTS);
        assertThat(Files.readString(run.results().resolve("report.html")).strip())
                .endsWith("</html>");
        assertThat(run.unpackedReport()).contains(run.each("id"));
    }

    private void assertThatVerdictsAreTrue(CommandRun run) throws IOException {
        int disturbed = 0;
        for (int number = 0; number < TESTS; number++) {
            JsonNode test = run.test(number);
            String verdict = run.verdict(number);
            disturbed += saboteur.faultOf(test).isPresent() ? 1 : 0;
            System.out.printf(
                    "t%d, %s: %.150s%n", number, saboteur.faultOf(test).orElse("undisturbed"), verdict);
            assertThat(verdict).doesNotStartWith("timeout").doesNotContain("the runner or its connector broke");
            if (verdict.equals("passed")) {
                assertThat(saboteur.sawWin(test))
                        .as("the game saw test %d win", number)
                        .isTrue();
            }
        }
        assertThat(disturbed).isGreaterThanOrEqualTo(TESTS / 2);
    }
}
