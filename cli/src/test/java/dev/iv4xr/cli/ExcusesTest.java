package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What may keep a test green though it failed, or though it did nothing. */
class ExcusesTest {
    @TempDir
    Path folder;

    /** Each line is the keys of a test, and after {@code =>} its status, or the kind of its failure. */
    private CommandRun assertVerdicts(String table) throws IOException {
        List<String[]> rows = table.lines().map(line -> line.split(" +=> ")).toList();
        StringBuilder spec = new StringBuilder(CommandRun.on("closet") + "properties: [agent.health > 0]\ntests:\n");
        for (int i = 0; i < rows.size(); i++) {
            spec.append("- {name: t" + i + ", " + rows.get(i)[0] + "}\n");
        }
        CommandRun run = CommandRun.spec(folder, spec.toString());
        assertThat(run.exit()).as(run.err()).isLessThan(2);
        for (int i = 0; i < rows.size(); i++) {
            String status = run.test(i).get("status").asText();
            assertThat(status.equals("failed") ? run.test(i).at("/failure/kind").asText() : status)
                    .as(rows.get(i)[0])
                    .isEqualTo(rows.get(i)[1]);
        }
        return run;
    }

    @Test
    void anExpectedFailureExcusesOnlyWhatItIsAbout() throws IOException {
        String oracle = "oracles: [{name: rich, always: agent.score > 0}], goal: {wait: {cycles: 2}}";
        String early = "properties: [{name: early, always: world.cycle < 2}]";
        CommandRun run = assertVerdicts("""
                expect-failure: bug, goal: {assert: "false"}                                           => expected-failure
                expect-failure: bug, setup: {assert: "false"}, goal: {fail: no}                        => check
                expect-failure: {at: setup}, setup: {assert: "false"}, goal: {fail: no}                => expected-failure
                expect-failure: {reason: bug, kind: check}, goal: {fail: no}                           => goal
                expect-failure: {kind: [check, goal]}, goal: {fail: no}                                => expected-failure
                expect-failure: {at: b}, goal: [{assert: "false", name: a}, {fail: no, name: b}]       => check
                expect-failure: {at: b}, goal: [{assert: "true", name: a}, {fail: no, name: b}]        => expected-failure
                expect-failure: {at: b}, goal: [{assert: "false", soft: true}, {fail: no, name: b}]    => check
                expect-failure: bug, ORACLE                                                            => property
                expect-failure: {at: rich}, ORACLE                                                     => expected-failure
                expect-failure: {kind: oracle}, ORACLE                                                 => expected-failure
                expect-failure: {kind: oracle, at: fall}, ORACLE                                       => property
                expect-failure: {at: early}, EARLY, goal: {wait: {cycles: 5}}                          => expected-failure
                expect-failure: bug, EARLY, setup: {wait: {cycles: 5}}, goal: {fail: no}               => property
                """.replace("ORACLE", oracle).replace("EARLY", early));

        assertThat(run.out()).contains("it does not excuse a failure elsewhere than at b; this one is at a");
    }

    @Test
    void anEntityThatWasNeverSeenMayBeMistyped() throws IOException {
        CommandRun run = assertVerdicts("""
                expect-failure: bug, goal: {check: {entity: dor1, that: it.isOpen}}                   => check
                expect-failure: bug, goal: {check: {entity: dor1, that: it.isOpen}, budget: 1}        => check
                expect-failure: bug, goal: {approach: dor1, name: go}                                 => unreachable
                expect-failure: {at: setup}, setup: {observe: dor1}, goal: succeed                    => unreachable
                expect-failure: {may-be-unseen: true}, goal: {approach: dor1}                         => expected-failure
                expect-failure: bug, goal: {check: {entity: button1, that: it.isOn}}                 => expected-failure
                expect-failure: bug, goal: [{first-of: [{observe: dor1}, succeed]}, {fail: no}]       => expected-failure
                """);

        assertThat(run.out()).contains("add may-be-unseen: true to expect-failure");
    }

    @Test
    void anExcusedFailureHidesNoShortfallOfCoverageUnlessItEndedTheTest() throws IOException {
        CommandRun run = assertVerdicts("""
                expect-failure: {at: y}, min-coverage: {used: 1}, goal: {assert: {that: "false", soft: true}, name: y} => check
                expect-failure: {at: y}, min-coverage: {used: 1}, goal: {assert: "false", name: y} => expected-failure
                """);

        assertThat(run.test(0).at("/failures/1/message").asText()).contains("the coverage 'used'");
    }

    @Test
    void aTestThatDidNothingAndCheckedNothingFails() throws IOException {
        assertVerdicts("""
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
