package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class MultiAgentTest {
    @TempDir
    Path folder;

    private SpecRun play(String test) throws IOException {
        return SpecRun.spec(folder, Examples.on("relay") + "tests:\n  - name: t\n    budget: 300\n" + test.indent(4));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/teams.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aTeamEndsAsExpected(String agents, String verdict) throws IOException {
        SpecRun run = play("agents: " + agents);

        assertThat(run.diagnostics()).isEmpty();
        assertThat(run.verdict(0)).startsWith(verdict);
        if (verdict.startsWith("deadlock")) {
            assertThat(run.result(0).cycles()).isZero();
        }
    }

    @Test
    void anAgentDoesNotTakeAnothersPressForItsOwn() throws IOException {
        Files.writeString(folder.resolve("one.csv"), "f,f:a^ann,f:b^button,f:a^bob,f\n");
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: one.csv}}
                tests:
                  - name: two presses leave it off
                    agents:
                      ann: {goal: {interact: button}}
                      bob: {goal: [interact: button, check: {entity: button, that: "!it.isOn"}]}
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void noAgentVouchesForWhatItHasNotSeenSinceAnotherActed() throws IOException {
        SpecRun run = play("""
                agents:
                  ann: {goal: [receive: go, interact: west, send: done]}
                  bob: {goal: [interact: east, interact: east, go-to: [9, 0, 1], send: go, receive: done, assert: "!entity('east').isOn"]}
                sut: {with: {view-distance: 2.2}}
                """);

        assertThat(run.verdict(0)).contains("'east' has not been seen since the last interaction");
    }

    @Test
    void theSetupComesFirstAndPropertiesAreJudgedByThoseWhoCan() throws IOException {
        SpecRun run = play("""
                setup: {wait: {cycles: 4}}
                properties:
                  - eventually: entity('east').isOn
                  - {agent: ann, always: agent.position.x < 2}
                agents:
                  sage: {mock: true, goal: {assert: world.cycle == 4}}
                  ann: {goal: succeed}
                  bob: {goal: [assert: world.cycle == 4, interact: east]}
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).checksPassed()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¦', textBlock = """
        eventually: "seen('east') && entity('east').isOn" | passed
        eventually: "seen('east') && agent.health < 0"    | property: 'p' for agent 'bob' is violated
        eventually: "seen('nowhere')"                     | property: 'p' for agent 'ann' is violated
        always: "!seen('nowhere')"                        | vacuous: 'p' for agent 'ann' tested nothing
        never: entity('east').isOn                        | property: 'p' for agent 'bob' is violated
        """)
    void aPropertyNamesItsAgentAndLeavesOutOneThatNeverSawItsEntity(String formula, String verdict) throws IOException {
        SpecRun run = play("properties: [{name: p, " + formula
                + "}]\nagents: {ann: {goal: succeed}, bob: {goal: {interact: east}}}");
        assertThat(run.verdict(0)).startsWith(verdict);
    }

    @Test
    void aMockThatNeverGotToACheckIsWarnedOf() throws IOException {
        SpecRun run = play("""
        agents:
          ann: {goal: [send: ask, send: dnoe]}
          sage: {mock: true, goal: [receive: ask, assert: world.cycle == 0, receive: done, assert: "false"]}
          owl: {mock: true, goal: {while: {that: "true", do: [receive: ask, assert: world.cycle == 0]}}}
          bob: {mock: true, goal: [wait: {cycles: 9}, check: {entity: east, that: it.isOn}]}
        """);
        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).warnings())
                .containsExactly(
                        "mock 'sage': the test ended before it checked `false`; 'sage' waits for 'done', and has not received 'dnoe'",
                        "mock 'bob': the test ended before it checked `it.isOn`; 'bob' is still at work, and has not received 'ask', 'dnoe'");
    }
}
