package dev.iv4xr.runner;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A test must not pass without doing or checking anything. */
class VacuousGoalsTest {
    @TempDir
    Path folder;

    @Test
    void aTestThatDidNothingAndCheckedNothingFails() throws IOException {
        VerdictTable.assertVerdicts(folder, """
                goal: succeed                                                               => vacuous
                goal: {set: {n: 1}}                                                         => vacuous
                goal: {while: {that: "false", do: {interact: button1}}}                     => vacuous
                goal: {repeat: {times: 0, do: {interact: button1}}}                         => vacuous
                goal: {if: "false", then: {assert: "true"}}                                 => vacuous
                setup: {interact: button1}, goal: {if: "false", then: {assert: "true"}}     => vacuous
                expect-failure: bug, goal: succeed                                          => vacuous
                goal: {wait: {cycles: 0}}                                                   => vacuous
                goal: {for-each: {in: "[1]", do: {if: it > 5, then: {observe: button1}}}}   => vacuous
                oracles: [{name: fall, severity: off}], goal: succeed                       => vacuous
                oracles: [{name: a, always: "true", severity: warning}], goal: succeed      => vacuous
                oracles: [fall], goal: succeed                                              => vacuous
                oracles: [{name: a, always: agent.score == 0}], goal: succeed               => passed
                goal: {for-each: {in: "[1]", do: {assert: it == 1}}}                        => passed
                goal: {for-each: {in: "[]", may-be-vacuous: true, do: {assert: it == 1}}}   => passed
                goal: {if: "false", then: succeed, else: {assert: "true"}}                  => passed
                goal: {observe: button1}                                                    => passed
                goal: {must-fail: {fail: no}}                                               => passed
                goal: [{while: {that: "false", do: succeed}}, {wait: {cycles: 1}}]          => passed
                properties: [agent.score == 0], goal: succeed                               => passed
                """);
    }
}
