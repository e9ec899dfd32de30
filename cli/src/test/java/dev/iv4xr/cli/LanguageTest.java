package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.TextLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class LanguageTest {
    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/goals.txt", delimiterString = "=>", quoteCharacter = '¦')
    void aGoalEndsAsExpected(String goal, String verdict) throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("east-wing")
                        + "params: {few: 3, id: 007, spot: [3, 0, 3], quoted: '5'}\ntests:\n  - name: t\n    budget: 3000\n    goal: "
                        + goal);
        assertThat(run.err()).isEmpty();
        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.exit()).isEqualTo(verdict.equals("passed") ? 0 : 1);
    }

    @Test
    void whatMayHavePassedByASlipIsWarnedOf() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
        tests:
          - name: slips
            goal:
              - assert: entities.filter(e, e.type == 'Dor').all(e, e.isOpen)
              - assert: "!seen('dor1') && !holds('entity(buton1, _)')"
              - assert: "!has(agent.helth) && !('gameover' in world) && !has(agent.ammo) && !has(vars.scor) && has(agent.score)"
          - name: none
            properties: ["entities.filter(e, e.id == 'Finish').all(e, e.position.x > 0)"]
            goal: [assert: "!seen('door2') && !seen('Finish')", interact: button1, approach: Finish]
        """);
        assertThat(run.exit()).isZero();
        assertThat(run.test(0).get("warnings"))
                .map(JsonNode::asText)
                .containsExactly(
                        "id 'dor1': it was asked for and never seen; did you mean 'door1'?",
                        "id 'buton1': it was asked for and never seen; did you mean 'button1'?",
                        "type 'Dor': it was asked for and never seen; did you mean 'Door'?",
                        "property 'helth': it was asked for and never seen; did you mean 'health'?",
                        "property 'gameover': it was asked for and never seen; did you mean 'gameOver'?",
                        "`entities.filter(e, e.type == 'Dor')`: it was empty each time, so its `all` tested nothing");
        assertThat(run.test(1).get("warnings")).isEmpty();
    }

    @Test
    void aStepThatCouldShowNothingIsWarnedOf() throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("", "@..A..#.."));
        CommandRun run = CommandRun.spec(folder, """
        sut: {connector: lab-sim, with: {level: level.csv}}
        tests:
          - name: slips
            goal:
              - go-to: [2, 1, 1]
              - repeat: {times: {expr: 1 - 1}, do: {fail: never}}
          - name: none
            goal:
              - must-fail: {go-to: [5, 0, 1]}
              - must-fail: {go-to: [8, 0, 1]}
              - must-fail: {do: {go-to: [1000, 0, 1]}, may-be-unseen: true}
              - for-each: {in: '[0, 1]', do: {repeat: {times: {expr: it}, do: succeed}}}
        """);
        assertThat(run.exit()).isZero();
        assertThat(run.test(0).get("warnings"))
                .map(warning -> warning.asText().replaceFirst(",? (there|so).*", ""))
                .containsExactly("the repeat in line 6: it had no rounds");
        assertThat(run.test(1).get("warnings")).isEmpty();
    }

    @Test
    void aMisspeltIdIsWarnedOfWhereItOnlyMakesAConditionFalse() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
        tests:
          - name: t
            goal:
              interrupt:
                do: [interact: button1, assert: "!entities.exists(e, e.id == 'doorr1' || e.id == 'door1' && false)"]
                handlers:
                  - {when: "entity('dor1').isOpen", do: {fail: it opened}}
                  - {when: "holds('property(buton1, isOn, true)')", do: {fail: it is on}}
        """);
        assertThat(run.test(0).get("warnings"))
                .map(warning -> warning.asText().replaceFirst(":.*", ""))
                .containsExactly("id 'dor1'", "id 'buton1'", "id 'doorr1'");
    }

    @Test
    void aMisspeltMessageIsWarnedOfAndAMisspeltAgentStopsEvenAnOracleThatMayBeVacuous() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("relay") + """
        tests:
          - name: message
            agents:
              ann: {goal: {must-fail: {do: {receive: presed, budget: 2}, kind: budget}}}
              bob: {goal: {send: pressed}}
          - name: agent
            agent: ann
            oracles: [{name: o, agent: an, may-be-vacuous: true, always: "false"}]
            goal: {wait: {until: true}}
        """);
        assertThat(run.err()).contains("warning: no agent sends 'presed', but one sends 'pressed'");
        assertThat(run.verdict(1)).startsWith("environment: the test has no agent 'an'; did you mean 'ann'?");
    }

    @Test
    void aSearchOfAFolderDoesNotEnterHiddenOnes() throws IOException {
        Files.writeString(
                folder.resolve("spec.yaml"),
                CommandRun.on("closet") + "tests: [{name: t, goal: {wait: {until: true}}}]");
        Files.createSymbolicLink(Files.createDirectory(folder.resolve(".cache")).resolve("loop"), folder);

        assertThat(CommandRun.of("list", folder).out().lines()).containsExactly("spec.yaml::t");
    }

    @Test
    void aFindingThroughANamedGoalAndASecretIsWrittenAsASpecThatRuns() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
        secrets: {token: hunter22}
        goals: {knock: {assert: "it.id != 'door1' || size(params.token) != 8"}}
        tests: [{name: t, scriptless: {sequences: 1, avoid: action.name != 'knock', derive: [{name: knock, do: {use: knock}}]}}]
        """);
        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean())
                .as(run.out())
                .isTrue();

        CommandRun again = CommandRun.of(
                "run", run.artifact(0, "finding-1"), "-p", "token=hunter33", "--out", folder.resolve("again"));
        assertThat(again.verdict(0)).startsWith("check: `it.id != 'door1'");
        assertThat(again.out()).doesNotContain("hunter33");
    }

    @Test
    void idsReachTheGameAsTyped() throws IOException {
        Files.writeString(
                folder.resolve("ids.csv"), "f,f:a^no,f:b^007,f,f:b^1.10,f,f:b^on,f,f:b^1e3,f,f:b^null,f,f:b^Tür 1");
        CommandRun run = CommandRun.spec(folder, """
                sut: {connector: lab-sim, with: {level: ids.csv}}
                tests:
                  - name: t
                    agent: no
                    goal: [interact: 007, interact: 1.10, interact: on, interact: 1e3, interact: null, interact: Tür 1]
                """);
        assertThat(run.csv(0, "events").stream()
                        .filter(row -> row.get("kind").equals("interaction"))
                        .map(row -> row.get("name")))
                .containsExactly("007", "1.10", "on", "1e3", "null", "Tür 1");
    }

    @Test
    void aTestsOwnSutGoesOverTheFilesAndEachTestHasAFreshWorld() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                x-press: &press {setup: {interact: button1}, budget: 100}
                tests:
                  - {name: one, <<: *press, goal: {assert: "entity('door1').isOpen"}}
                  - {name: two, <<: *press, goal: {assert: "entity('door1').isOpen"}}
                  - {name: slow, sut: {with: {step: 200ms}}, goal: [wait: {cycles: 5}, assert: world.time == 1]}
                """);
        assertThat(run.out()).contains("3 passed");
    }

    @Test
    void paramsCanBeOverriddenButOnlyIfDeclared() throws IOException {
        String spec = CommandRun.on("closet")
                + "params: {n: 1, spot: [1, 0, 1]}\ntests: [{name: t, goal: [go-to: '${spot}', assert: params.n == 2 && agent.position.x > 3]}]";
        assertThat(CommandRun.spec(folder, spec).exit()).isEqualTo(1);
        assertThat(CommandRun.spec(folder, spec, "-p", "n=2", "-p", "spot=[4, 0, 1]")
                        .exit())
                .isZero();
        assertThat(CommandRun.spec(folder, spec, "-p", "spt=2"))
                .extracting(CommandRun::exit, CommandRun::err)
                .containsExactly(2, "iv4xr: -p spt: no spec declares this param; did you mean 'spot'?\n");
    }

    @Test
    void aSeedRepeatsATraceAndAnotherChangesIt() throws IOException {
        String spec = CommandRun.on("yard") + """
                tests:
                  - name: t
                    goal: {achieve: {until: world.cycle == 300, tactic: {any-of: [navigate-to: [1, 0, 1], navigate-to: [14, 0, 1], navigate-to: [7, 0, 5], idle]}}}
                """;
        List<String> traces = new ArrayList<>();
        for (int seed : new int[] {5, 5, 6}) {
            traces.add(Files.readString(
                    CommandRun.spec(folder, spec, "--seed", seed).artifact(0, "trace")));
        }
        assertThat(traces.get(0)).hasLineCount(302).isEqualTo(traces.get(1)).isNotEqualTo(traces.get(2));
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
        CommandRun run = CommandRun.spec(
                folder,
                "sut: {connector: lab-sim, with: {level: l.csv}}\ntests: [{name: t, goal: [observe: gate, interact: push, go-to: [2, 0, 5]]}]");
        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void wholeAndDecimalNumbersCompareAlsoWhereTheirTypesAreKnown() throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("closet")
                        + "tests: [{name: t, goal: {assert: 'distance(agent, agent) == 0 && 1 != distance(agent, agent)'}}]");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
