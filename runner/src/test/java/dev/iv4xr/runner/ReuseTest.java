package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.plugins.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests named goals and tactics, included files and the matrix. */
class ReuseTest {
    @TempDir
    Path folder;

    @Test
    void aGoalOrATacticTakesItsWithAsParams() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("closet") + """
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

        assertThat(run.statuses()).as(run.messages()).containsExactly("passed", "passed", "passed", "passed", "failed");
        assertThat(run.messages()).contains("goal:  use open > check button1");
    }

    @Test
    void aFileMayBeIncludedByManyWaysAndIsNoTestItself() throws IOException {
        Files.createDirectory(folder.resolve("lib ü"));
        Files.writeString(folder.resolve("lib ü/base.yml"), "goals: {press: {interact: button1}}\nrules: known(1).");
        Files.writeString(
                folder.resolve("lib ü/more.yml"), "include: base.yml\ngoals: {twice: [use: press, use: press]}");
        Files.writeString(folder.resolve("spec.yaml"), Examples.on("closet") + """
                include: [lib ü/more.yml, lib ü/../lib ü/base.yml]
                tests: [{name: t, goal: [use: twice, assert: size(query('known(X)')) == 1]}]
                """);

        SpecRun run = SpecRun.of(folder);

        assertThat(run.statuses()).containsExactly("passed");
        assertThat(run.result(0).interactions()).isEqualTo(2);
        assertThat(Plugins.planner(List.of())
                        .plan(List.of(folder.resolve("lib ü")), Map.of())
                        .tests())
                .isEmpty();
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
                """.formatted(Examples.FOLDER);

        SpecRun run = SpecRun.spec(folder, spec);

        assertThat(run.ids())
                .containsExactly(
                        "spec.yaml::t[name=closet,step=20ms]", "spec.yaml::t[name=closet,step=40ms]",
                        "spec.yaml::t[name=east-wing,step=20ms]", "spec.yaml::t[name=east-wing,step=40ms]");
        assertThat(run.statuses()).containsExactly("passed", "failed", "passed", "failed");
        assertThat(SpecRun.of(folder.resolve("spec.yaml"), Map.of("step", "20ms"))
                        .statuses())
                .containsExactly("passed", "passed");
    }
}
