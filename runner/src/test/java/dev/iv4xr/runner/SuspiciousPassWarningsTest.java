package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the warnings about steps that may have passed only because of a typing mistake. */
class SuspiciousPassWarningsTest {
    @TempDir
    Path folder;

    @Test
    void whatMayHavePassedByATypoIsWarnedOf() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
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
        assertThat(run.statuses()).containsOnly("passed");
        assertThat(run.result(0).warnings())
                .containsExactly(
                        "id 'dor1': it was asked for and never seen; did you mean 'door1'?",
                        "id 'buton1': it was asked for and never seen; did you mean 'button1'?",
                        "type 'Dor': it was asked for and never seen; did you mean 'Door'?",
                        "property 'helth': it was asked for and never seen; did you mean 'health'?",
                        "property 'gameover': it was asked for and never seen; did you mean 'gameOver'?",
                        "`entities.filter(e, e.type == 'Dor')`: it was empty each time, so its `all` tested nothing");
        assertThat(run.result(1).warnings()).isEmpty();
    }

    @Test
    void aStepThatCouldShowNothingIsWarnedOf() throws IOException {
        Files.writeString(folder.resolve("level.csv"), TextLevel.level("", "@..A..#.."));
        SpecRun run = SpecRun.spec(folder, """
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
        assertThat(run.statuses()).containsOnly("passed");
        assertThat(run.result(0).warnings())
                .map(warning -> warning.replaceFirst(",? (there|so).*", ""))
                .containsExactly("the repeat in line 6: it had no rounds");
        assertThat(run.result(1).warnings()).isEmpty();
    }

    @Test
    void aMisspeltIdIsWarnedOfWhereItOnlyMakesAConditionFalse() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
        tests:
          - name: t
            goal:
              interrupt:
                do: [interact: button1, assert: "!entities.exists(e, e.id == 'doorr1' || e.id == 'door1' && false)"]
                handlers:
                  - {when: "entity('dor1').isOpen", do: {fail: it opened}}
                  - {when: "holds('property(buton1, isOn, true)')", do: {fail: it is on}}
        """);
        assertThat(run.result(0).warnings())
                .map(warning -> warning.replaceFirst(":.*", ""))
                .containsExactly("id 'dor1'", "id 'buton1'", "id 'doorr1'");
    }

    @Test
    void aMisspeltMessageIsWarnedOfAndAMisspeltAgentStopsEvenAnOracleThatMayBeVacuous() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("relay") + """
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
        assertThat(String.join("\n", run.diagnostics()))
                .contains("warning: no agent sends 'presed', but one sends 'pressed'");
        assertThat(run.verdict(1)).startsWith("environment: the test has no agent 'an'; did you mean 'ann'?");
    }
}
