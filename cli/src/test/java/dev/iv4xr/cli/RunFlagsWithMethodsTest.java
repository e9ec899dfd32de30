package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code --retries} and {@code --jobs} on specs that use several testing methods. */
class RunFlagsWithMethodsTest {
    @TempDir
    Path folder;

    @Test
    void aTestThatWouldStartFromWhatItsFailureLeftIsNotTriedAgain() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                tests:
                  - name: a second press would shut the door
                    sut: {fresh: false}
                    goal: [interact: button1, check: {entity: door1, that: "!it.isOpen"}]
                  - {name: modelled, model: m.json, goal: [interact: button1, fail: no]}
                  - name: learned
                    learn: {policy: p.json, episodes: 1, actions: 1, baseline: 0, trials: 1, reward: agent.score, expect: "false"}
                  - name: reproduced
                    budget: 200
                    scriptless: {}
                    oracles: [{name: o, after: it.type == 'Switch', that: "false"}]
                """, "--retries", 1);

        assertThat(run.each("status")).containsOnly("failed");
        assertThat(run.out())
                .contains(
                        "changed the world that it shares",
                        "changed its model file",
                        "changed its policy file",
                        "came again in a fresh world")
                .doesNotContain("RETRY");
    }

    @Test
    void tracesAreTheSameAtAnyNumberOfJobs() throws IOException {
        CommandRun one = CommandRun.of("run", CommandRun.EXAMPLES, "--out", folder.resolve("one"));
        CommandRun four = CommandRun.of("run", CommandRun.EXAMPLES, "--out", folder.resolve("four"), "--jobs", 4);

        assertThat(four.exit()).isZero();
        for (int i = 0; i < one.json().get("tests").size(); i++) {
            // Explorers that share a model divide the work as their timing falls, so their traces may differ.
            if (!one.test(i).get("artifacts").has("steps")) {
                assertThat(four.artifact(i, "trace")).hasSameBinaryContentAs(one.artifact(i, "trace"));
            }
        }
    }
}
