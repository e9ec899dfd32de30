package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class TeamsTest {
    @TempDir
    Path folder;

    private CommandRun play(String test) throws IOException {
        return CommandRun.spec(
                folder, CommandRun.on("relay") + "tests:\n  - name: t\n    budget: 300\n" + test.indent(4));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/teams.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aTeamEndsAsExpected(String agents, String verdict) throws IOException {
        CommandRun run = play("agents: " + agents);

        assertThat(run.err()).isEmpty();
        assertThat(run.verdict(0)).startsWith(verdict);
        if (verdict.startsWith("deadlock")) {
            assertThat(run.test(0).get("cycles").asInt()).isZero();
        }
    }

    @Test
    void eachAgentHasItsRowsAndAFailureNamesItsAgent() throws IOException {
        CommandRun run =
                play("agents: {ann: {goal: [wait: {cycles: 2}, send: hi]}, bob: {goal: [receive: hi, fail: no]}}");

        assertThat(run.csv(0, "trace"))
                .extracting(row -> row.get("cycle") + row.get("agent"))
                .containsExactly("0ann", "0bob", "1ann", "1bob", "2ann", "2bob");
        assertThat(run.csv(0, "events"))
                .filteredOn(row -> row.get("kind").equals("message"))
                .extracting(row -> row.get("detail"))
                .containsExactly("sent to bob", "received from ann");
        assertThat(run.out()).contains("goal:  agent 'bob' > fail no");
    }

    @Test
    void anAgentDoesNotTakeAnothersPressForItsOwn() throws IOException {
        Files.writeString(folder.resolve("one.csv"), "f,f:a^ann,f:b^button,f:a^bob,f\n");
        CommandRun run = CommandRun.spec(folder, """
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
        CommandRun run = play("""
                agents:
                  ann: {goal: [receive: go, interact: west, send: done]}
                  bob: {goal: [interact: east, interact: east, go-to: [9, 0, 1], send: go, receive: done, assert: "!entity('east').isOn"]}
                sut: {with: {view-distance: 2.2}}
                """);

        assertThat(run.verdict(0)).contains("'east' has not been seen since the last interaction");
    }

    @Test
    void theSetupComesFirstAndPropertiesAreJudgedByThoseWhoCan() throws IOException {
        CommandRun run = play("""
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
        assertThat(run.test(0).at("/checks/passed").asInt()).isEqualTo(4);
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
        CommandRun run = play("properties: [{name: p, " + formula
                + "}]\nagents: {ann: {goal: succeed}, bob: {goal: {interact: east}}}");
        assertThat(run.verdict(0)).startsWith(verdict);
    }

    @Test
    void aMockThatNeverGotToACheckIsWarnedOf() throws IOException {
        CommandRun run = play("""
        agents:
          ann: {goal: [send: ask, send: dnoe]}
          sage: {mock: true, goal: [receive: ask, assert: world.cycle == 0, receive: done, assert: "false"]}
          owl: {mock: true, goal: {while: {that: "true", do: [receive: ask, assert: world.cycle == 0]}}}
          bob: {mock: true, goal: [wait: {cycles: 9}, check: {entity: east, that: it.isOn}]}
        """);
        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.test(0).get("warnings"))
                .map(JsonNode::asText)
                .containsExactly(
                        "mock 'sage': the test ended before it checked `false`; 'sage' waits for 'done', and has not received 'dnoe'",
                        "mock 'bob': the test ended before it checked `it.isOn`; 'bob' is still at work, and has not received 'ask', 'dnoe'");
    }
}
