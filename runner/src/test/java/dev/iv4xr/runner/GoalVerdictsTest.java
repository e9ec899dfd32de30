package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Plays the goals of the language on the simulator, and checks how each ends. */
class GoalVerdictsTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/goals.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aGoalEndsAsExpected(String goal, String verdict) throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                Examples.on("east-wing")
                        + "params: {few: 3, id: 007, spot: [3, 0, 3], quoted: '5'}\ntests:\n  - name: t\n    budget: 3000\n    goal: "
                        + goal);
        assertThat(run.diagnostics()).isEmpty();
        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.status(0)).isEqualTo(verdict.equals("passed") ? "passed" : "failed");
    }

    @Test
    void idsReachTheGameAsTyped() throws IOException {
        Files.writeString(
                folder.resolve("ids.csv"), "f,f:a^no,f:b^007,f,f:b^1.10,f,f:b^on,f,f:b^1e3,f,f:b^null,f,f:b^Tür 1");
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: ids.csv}}
                tests:
                  - name: t
                    agent: no
                    goal: [interact: 007, interact: 1.10, interact: on, interact: 1e3, interact: null, interact: Tür 1]
                """);
        assertThat(run.events(0, Event.Kind.INTERACTION))
                .map(Event.AgentEvent::name)
                .containsExactly("007", "1.10", "on", "1e3", "null", "Tür 1");
    }

    @Test
    void aTestsOwnSutGoesOverTheFilesAndEachTestHasAFreshWorld() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
                x-press: &press {setup: {interact: button1}, budget: 100}
                tests:
                  - {name: one, <<: *press, goal: {assert: "entity('door1').isOpen"}}
                  - {name: two, <<: *press, goal: {assert: "entity('door1').isOpen"}}
                  - {name: slow, sut: {with: {step: 200ms}}, goal: [wait: {cycles: 5}, assert: world.time == 1]}
                """);
        assertThat(run.statuses()).containsExactly("passed", "passed", "passed");
    }

    @Test
    void aSeedRepeatsATraceAndAnotherChangesIt() throws IOException {
        String spec = Examples.on("yard") + """
                tests:
                  - name: t
                    goal: {achieve: {until: world.cycle == 300, tactic: {any-of: [navigate-to: [1, 0, 1], navigate-to: [14, 0, 1], navigate-to: [7, 0, 5], idle]}}}
                """;
        List<List<Event.Sample>> traces = new ArrayList<>();
        for (int seed : new int[] {5, 5, 6}) {
            traces.add(SpecRun.spec(folder, spec, seed, 1).events(0, Event.Sample.class));
        }
        assertThat(traces.get(0)).hasSize(301).isEqualTo(traces.get(1)).isNotEqualTo(traces.get(2));
    }

    @Test
    void anOpenedDoorThatAWallHidesUntilTheLastStepIsNotTakenForClosed() throws IOException {
        String floor = """
            w,w,w,w,w,w,w,w,w,w,w,w
            w,f,f:a^me,f,f,f,f,f,f,w,f:b^push,w
            w,w,w,f,w,w,w,f,w,w,f,w
            w,f,f,f,f,f,f,f,f,f,f,w
            w,w,f:d>n^gate,w,w,w,w,w,w,w,w,w
            w,w,f,w,w,w,w,w,w,w,w,w
            w,w,w,w,w,w,w,w,w,w,w,w
            """;
        Files.writeString(folder.resolve("l.csv"), "push,gate\n|" + floor + "|" + floor.replaceAll("f[^,\n]*", ""));
        SpecRun run = SpecRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: l.csv}}\ntests: [{name: t, goal: [observe: gate, interact: push, go-to: [2, 0, 5]]}]");
        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void wholeAndDecimalNumbersCompareAlsoWhereTheirTypesAreKnown() throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                Examples.on("closet")
                        + "tests: [{name: t, goal: {assert: 'distance(agent, agent) == 0 && 1 != distance(agent, agent)'}}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
