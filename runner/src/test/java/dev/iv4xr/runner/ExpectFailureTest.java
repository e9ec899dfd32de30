package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.socket.fakes.FakeGame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests which failures {@code expect-failure} accepts, and which still fail the test. */
class ExpectFailureTest {
    @TempDir
    Path folder;

    @Test
    void anExpectedFailureExcusesOnlyWhatItIsAbout() throws IOException {
        String oracle = "oracles: [{name: rich, always: agent.score > 0}], goal: {wait: {cycles: 2}}";
        String early = "properties: [{name: early, always: world.cycle < 2}]";
        SpecRun run = VerdictTable.assertVerdicts(
                folder, """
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

        assertThat(run.messages()).contains("it does not excuse a failure elsewhere than at b; this one is at a");
    }

    @Test
    void anEntityThatWasNeverSeenMayBeMistyped() throws IOException {
        SpecRun run = VerdictTable.assertVerdicts(folder, """
                expect-failure: bug, goal: {check: {entity: dor1, that: it.isOpen}}                   => check
                expect-failure: bug, goal: {check: {entity: dor1, that: it.isOpen}, budget: 1}        => check
                expect-failure: bug, goal: {approach: dor1, name: go}                                 => unreachable
                expect-failure: {at: setup}, setup: {observe: dor1}, goal: succeed                    => unreachable
                expect-failure: {may-be-unseen: true}, goal: {approach: dor1}                         => expected-failure
                expect-failure: bug, goal: {check: {entity: button1, that: it.isOn}}                 => expected-failure
                expect-failure: bug, goal: [{first-of: [{observe: dor1}, succeed]}, {fail: no}]       => expected-failure
                """);

        assertThat(run.messages()).contains("add may-be-unseen: true to expect-failure");
    }

    @Test
    void anExcusedFailureHidesNoShortfallOfCoverageUnlessItEndedTheTest() throws IOException {
        SpecRun run = VerdictTable.assertVerdicts(folder, """
                expect-failure: {at: y}, min-coverage: {used: 1}, goal: {assert: {that: "false", soft: true}, name: y} => check
                expect-failure: {at: y}, min-coverage: {used: 1}, goal: {assert: "false", name: y} => expected-failure
                """);

        assertThat(run.result(0).failures().get(1).message()).contains("the coverage 'used'");
    }

    @ParameterizedTest
    @CsvSource({
        "none,goal: the test passed,failed",
        "exit,crash:,failed",
        "silent,hang:,failed",
        "exits early,environment:,error"
    })
    void anExpectedFailureExcusesNeitherAPassNorABrokenGame(String fault, String verdict, String status)
            throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", fault, "")
                        + "tests: [{name: t, expect-failure: bug 17, goal: {wait: {cycles: 5}}}]");

        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.status(0)).isEqualTo(status);
    }

    @Test
    void anExpectedFailureExcusesOnlyWhatJudgedTheGame() throws IOException {
        SpecRun run = SpecRun.spec(folder, Examples.on("east-wing") + """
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
        assertThat(run.statuses())
                .containsExactly(
                        "failed", "failed", "failed", "failed", "failed", "failed", "failed", "expected-failure");
        assertThat(run.messages()).contains("expect-failure: it does not excuse");
    }
}
