package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReuseTest {
    @TempDir
    Path folder;

    @Test
    void aGoalOrATacticTakesItsWithAsParams() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                params: {door: door1}
                goals:
                  press: {interact: "${button}"}
                  open:
                    params: {times: 1}
                    do:
                      - repeat: {times: "${times}", do: {use: {goal: press, with: {button: "${button}"}}}}
                      - check: {entity: "${door}", that: "it.isOpen == (params.times % 2 == 1) && params.button == 'button1'"}
                tactics:
                  head: {first-of: [unstuck, navigate-to: "${to}", abort]}
                tests:
                  - {name: plain, goal: {use: {goal: open, with: {button: button1}}}}
                  - {name: twice, goal: {use: open, with: {button: button1, times: 2}}}
                  - name: computed
                    goal: {for-each: {in: "entities.filter(e, e.type == 'Switch')", as: b, do: {use: {goal: open, with: {button: {expr: b.id}}}}}}
                  - name: tactic
                    goal: {achieve: {until: agent.position.x > 3.5, tactic: {use: {tactic: head, with: {to: [4, 0, 1]}}}}}
                  - {name: wrong, goal: {use: {goal: open, with: {button: button1, door: button1}}}}
                """);

        assertThat(run.json().findValuesAsText("status"))
                .as(run.out() + run.err())
                .containsExactly("passed", "passed", "passed", "passed", "failed");
        assertThat(run.out()).contains("goal:  use open > check button1");
    }

    @Test
    void aFileMayBeIncludedByManyWaysAndIsNoTestItself() throws IOException {
        Files.createDirectory(folder.resolve("lib ü"));
        Files.writeString(folder.resolve("lib ü/base.yml"), "goals: {press: {interact: button1}}\nrules: known(1).");
        Files.writeString(
                folder.resolve("lib ü/more.yml"), "include: base.yml\ngoals: {twice: [use: press, use: press]}");
        Files.writeString(folder.resolve("spec.yaml"), CommandRun.on("closet") + """
                include: [lib ü/more.yml, lib ü/../lib ü/base.yml]
                tests: [{name: t, goal: [use: twice, assert: size(query('known(X)')) == 1]}]
                """);

        CommandRun run = CommandRun.of("run", folder, "--out", folder.resolve("out"));

        assertThat(run.out()).contains("1 test: 1 passed");
        assertThat(run.test(0).get("interactions").asInt()).isEqualTo(2);
        assertThat(CommandRun.of("run", folder.resolve("lib ü")).exit()).isEqualTo(2);
    }

    @Test
    void aMatrixGivesATestForEachCombinationWhichTheWholeFileSees() throws IOException {
        String spec = """
                params: {name: closet, level: '%s/levels/${name}.csv'}
                sut: {connector: lab-sim, with: {level: "${level}", step: "${step}"}}
                tests:
                  - name: t
                    matrix: {step: [20ms, 40ms], name: [closet, east-wing]}
                    goal: [wait: {cycles: 1}, assert: "params.level.contains(params.name) && world.time < 0.03"]
                """.formatted(CommandRun.EXAMPLES);

        CommandRun run = CommandRun.spec(folder, spec);

        assertThat(run.json().findValuesAsText("id"))
                .containsExactly(
                        "spec.yaml::t[name=closet,step=20ms]", "spec.yaml::t[name=closet,step=40ms]",
                        "spec.yaml::t[name=east-wing,step=20ms]", "spec.yaml::t[name=east-wing,step=40ms]");
        assertThat(run.json().findValuesAsText("status")).containsExactly("passed", "failed", "passed", "failed");
        assertThat(CommandRun.spec(folder, spec, "-p", "step=20ms").out()).contains("2 tests: 2 passed");
    }

    @Test
    void aSkipAndAnExpectedFailureKeepTheirReasonsAndFailNothing() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                tests:
                  - {name: later, skip: the lift is being rebuilt, goal: {fail: never run}}
                  - {name: known, expect-failure: bug 17, goal: {check: {entity: door1, that: it.isOpen}}}
                """);

        assertThat(run.exit()).isZero();
        assertThat(run.json().findValuesAsText("status")).containsExactly("skipped", "expected-failure");
        assertThat(run.json().findValuesAsText("reason")).containsExactly("the lift is being rebuilt", "bug 17");
        assertThat(run.out())
                .contains(
                        "SKIP  spec.yaml::later (the lift is being rebuilt)",
                        "XFAIL",
                        "found: check: `it.isOpen` is false");
        assertThat(run.results().resolve("junit.xml"))
                .content()
                .contains("skipped=\"2\"", "failures=\"0\"", "failed as expected: bug 17");
    }

    @ParameterizedTest
    @CsvSource({"none,goal: the test passed,1", "exit,crash:,1", "silent,hang:,1", "exits early,environment:,3"})
    void anExpectedFailureExcusesNeitherAPassNorABrokenGame(String fault, String verdict, int exit) throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                FakeGame.sut("socket", fault, "")
                        + "tests: [{name: t, expect-failure: bug 17, goal: {wait: {cycles: 5}}}]");

        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void anExpectedFailureExcusesOnlyWhatJudgedTheGame() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("east-wing") + """
        x-known: &known {expect-failure: bug 17}
        tests:
          - {<<: *known, name: typo, goal: {check: {entity: door1, that: it.isOpn}}}
          - {<<: *known, name: unseen, goal: {assert: entity('dor1').isOpen}}
          - {<<: *known, name: stale, goal: [interact: button1, interact: button2, assert: entity('button1').isOn]}
          - {<<: *known, name: empty, goal: {for-each: {in: "[]", do: succeed}}}
          - {<<: *known, name: property, properties: [agent.helth > 0], goal: succeed}
          - {<<: *known, name: vacuous, properties: [entity('dor1').isOpen], goal: succeed}
          - {<<: *known, name: both, goal: [{assert: "false", soft: true}, assert: vars.n == 1]}
          - {<<: *known, name: out of reach, goal: {check: {entity: door3, that: it.isOpen}}}
        """);
        assertThat(run.json().findValuesAsText("status"))
                .containsExactly(
                        "failed", "failed", "failed", "failed", "failed", "failed", "failed", "expected-failure");
        assertThat(run.out()).contains("warning: expect-failure: it does not excuse");
    }

    @Test
    void coveragePointsThatWereNeverReachedAreReported() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                coverage: [pressed, fallback, secret room]
                goals: {press: {interact: button1, cover: pressed}}
                tests:
                  - {name: a, goal: {first-of: [use: press, {succeed: {cover: fallback}}]}}
                  - {name: b, goal: {use: press}}
                """);

        assertThat(run.out()).contains("Coverage points: 1 of 3 reached; never reached: fallback, secret room");
        assertThat(run.json().get("coverage").toString())
                .isEqualTo(
                        "{\"points\":{\"pressed\":2,\"fallback\":0,\"secret room\":0},\"missed\":[\"fallback\",\"secret room\"]}");
        assertThat(run.test(0).at("/coverage/missed").toString()).isEqualTo("[\"fallback\"]");
    }
}
