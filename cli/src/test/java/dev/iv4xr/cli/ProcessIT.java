package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.Launches;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"INT,130", "TERM,143", "KILL,137"})
    void afterASignalTheReportsListEveryTestAndTheGameIsGone(String signal, int exit) throws Exception {
        Launches launches = new Launches(folder);
        Files.writeString(folder.resolve("spec.yaml"), launches.forkingSut() + """
                tests:
                  - {name: quick, goal: {wait: {until: true}}}
                  - {name: endless, budget: 9000000000, goal: {wait: {until: "false"}}}
                  - {name: later, goal: {wait: {until: true}}}
                """);
        try (Jar jar = Jar.start(folder, List.of(), "run", "spec.yaml")) {
            jar.await(jar.results().resolve("results.json"), "\"status\" : \"passed\"");
            // The results may have been written at a moment when no test was running.
            jar.await(jar.results().resolve("results.json"), "\"status\" : \"interrupted\"");
            jar.signal(signal);
            CommandRun run = jar.finish();
            assertThat(run.exit()).isEqualTo(exit);
            assertThat(run.json().findValuesAsText("status")).containsExactly("passed", "interrupted", "not-run");
            assertThat(run.json().get("complete").asBoolean()).isFalse();
            assertThat(run.results().resolve("junit.xml"))
                    .content()
                    .contains("errors=\"1\"", "skipped=\"1\"")
                    .endsWith("</testsuites>\n");
            if (!signal.equals("KILL")) {
                assertThat(run.unpackedReport()).contains("\"status\":\"interrupted\"", "\"status\":\"not-run\"");
            }
            // After SIGKILL, a separate process ends the game, which takes a moment.
            while (signal.equals("KILL") && !launches.left().isEmpty()) {
                Thread.sleep(50);
            }
            assertThat(launches.all()).hasSize(3);
            assertThat(launches.left()).isEmpty();
            assertThat(folder.resolve("cleaned-up")).hasContent("saved");
        }
    }

    @Test
    void memoryDoesNotGrowWithTheLengthOfARun() throws Exception {
        Files.writeString(folder.resolve("spec.yaml"), CommandRun.on("closet") + """
                trace: {health: agent.health}
                tests:
                  - {name: long, budget: 900000, goal: {repeat: {times: 30000, do: [interact: button1, assert: agent.health > 0]}}}
                """);
        try (Jar jar = Jar.start(folder, List.of("-Xmx40m"), "run", "spec.yaml")) {
            CommandRun run = jar.finish();
            assertThat(run.exit()).as(run.out()).isZero();
            assertThat(run.test(0).get("cycles").asLong()).isGreaterThan(250_000);
        }
    }

    @Test
    void aSignalInterruptsAllThatRunSideBySideAndBlamesNoGame() throws Exception {
        String tests = IntStream.range(0, 4)
                .mapToObj(i -> "- {name: t" + i + ", budget: 9000000000, goal: {wait: {until: 'false'}}}\n")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("spec.yaml"),
                FakeGame.sut("socket", "none", "").replace("timeout: 2s", "timeout: 1m") + "tests:\n" + tests);
        try (Jar jar = Jar.start(folder, List.of(), "run", "spec.yaml", "--jobs", 4)) {
            for (int i = 0; i < 4; i++) {
                jar.await(jar.results().resolve("tests/t" + i + "/.trace.csv.part"), "idle");
            }
            jar.signal("TERM");

            assertThat(jar.finish().json().findValuesAsText("status")).containsOnly("interrupted");
            assertThat(new Launches(folder).left()).isEmpty();
        }
    }

    @Test
    void aMillionCyclesWithThreePropertiesFitInASmallHeap() throws Exception {
        Files.writeString(folder.resolve("spec.yaml"), CommandRun.on("closet") + """
                properties:
                  - always: agent.health > 0
                  - always: {implies: [world.cycle < 900000, {within: {cycles: 50000, that: world.cycle % 40000 == 0}}]}
                  - between: {from: world.cycle % 10 == 0, to: world.cycle % 10 == 5, that: {until: ["!entity('door1').isOpen", world.cycle % 5 == 0]}}
                tests: [{name: long, budget: 1000000, goal: {wait: {cycles: 1000000}}}]
                """);
        try (Jar jar = Jar.start(folder, List.of("-Xmx128m"), "run", "spec.yaml")) {
            assertThat(jar.finish().out()).contains("PASS  spec.yaml::long (1000000 cycles, 3 checks");
        }
    }

    @Test
    void watchRunsAgainWhenASpecAnIncludeOrALevelChanges() throws Exception {
        Files.writeString(folder.resolve("level.csv"), "f,f:a^me,f");
        Files.writeString(folder.resolve("lib.yml"), "goals: {g: {fail: first}}");
        Files.writeString(
                folder.resolve("spec.yaml"),
                "include: lib.yml\nsut: {connector: lab-sim, with: {level: level.csv}}\ntests: [{name: t, goal: {use: g}}]");
        try (Jar jar = Jar.start(folder, List.of(), "run", "spec.yaml", "--watch")) {
            jar.await(jar.output(), "Waiting for a change");
            Files.writeString(folder.resolve("lib.yml"), "goals: {g: {interakt: b}}");
            jar.await(jar.output(), "unknown goal 'interakt'");
            Files.writeString(folder.resolve("lib.yml"), "goals: {g: {interact: b}}");
            jar.await(jar.output(), "'b' was never seen");
            Files.writeString(folder.resolve("level.csv"), "f,f:a^me,f:b^b");
            jar.await(jar.output(), "1 passed");
            jar.signal("INT");

            assertThat(jar.finish().exit()).isEqualTo(130);
        }
    }
}
