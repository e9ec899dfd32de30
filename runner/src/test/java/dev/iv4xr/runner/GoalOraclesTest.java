package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the oracles that watch a test with goals, on the Python sample game with planted bugs. */
@Needs("python3")
class GoalOraclesTest {

    @TempDir
    Path folder;

    private SpecRun run(String flaw, String test) throws IOException {
        return SpecRun.spec(folder, FlawedVault.spec(folder, flaw, "mesh", test));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "suspicious-text                                                              | oracle: suspicious-text",
                "{name: suspicious-text, ignore: ['gem\\d']}                                  | passed",
                "{name: suspicious-text, severity: warning}                                   | passed",
                "{name: suspicious-text, ignore: Error, match: '^took'}                       | oracle: suspicious-text: the game logged \"took gem1",
                "{name: o, after: it.type == 'gem', that: agent.score > prev.agent.score}     | passed",
                "{name: o, after: it.type == 'gem', that: agent.score < prev.it.value}        | oracle: o: `agent.score < prev.it.value` is false after interact gem1",
                "{name: o, after: it.type == 'gem', that: world.time > prev.world.time + 0.3} | oracle: o",
                "{name: o, after: it.type == 'gem', that: world.time > prev.world.time + 0.3, within: 1s} | passed",
                "{name: o, after: it.type == 'gem', that: world.time < 0, within: 1h}         | oracle: o",
                "{name: o, after: it.type == 'key', that: 'false'}                            | vacuous: 'o' tested nothing: no action met",
                "{name: o, after: it.type == 'gem', that: \"entity('door-a').isOpen\"}        | vacuous: 'o' tested nothing: after each action that it is about, 'door-a' was not seen again",
                "{name: o, after: it.type == 'gem', that: agent.scor > 0}                     | check: cannot work out",
                "{name: o, always: agent.score == 0}                                          | property: 'o' is violated",
                "{name: o, always: agent.score == 0, severity: warning}                       | passed"
            })
    void oraclesWatchATestWithGoals(String oracle, String verdict) throws IOException {
        SpecRun run = run(
                FlawedVault.ON_GEM.formatted("logging.error('Error with %s', name)"),
                "goal: [{interact: gem1}, {wait: {cycles: 5}}]\noracles:\n- " + oracle);

        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.result(0).warnings()).hasSize(oracle.contains("warning") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "logging.error('0 errors, error correction is on') | []                                   | passed",
                "logging.error('Oops', exc_info=KeyError(3))       | []                                   | oracle",
                "logging.error('KeyError: 3')                      | [{name: suspicious-text, severity: off}] | passed",
                "logging.error('An error\\nKeyError: 3')  | [{name: suspicious-text, words: false, ignore: Key}] | passed"
            })
    void aLoggedExceptionFailsATestWithGoalsByDefault(String log, String oracles, String verdict) throws IOException {
        SpecRun run = run(
                FlawedVault.ON_GEM.formatted(log),
                "goal: {interact: gem1}" + (oracles.equals("[]") ? "" : "\noracles: " + oracles));

        assertThat(run.verdict(0)).startsWith(verdict);
    }

    @Test
    void anErrorAtBootFailsEveryTestOnThatGame() throws IOException {
        SpecRun run = run(
                "print('ValueError: bad settings', flush=True)", "goal: {assert: 'params.n > 0'}\nmatrix: {n: [1, 2]}");

        assertThat(run.ids()).hasSize(2);
        assertThat(List.of(run.verdict(0), run.verdict(1)))
                .allMatch(verdict -> verdict.contains("ValueError: bad settings"));
    }

    @Test
    void aWrittenSpecIgnoresWhatItsTestIgnored() throws IOException {
        SpecRun run = run(
                "print('ValueError: bad settings', flush=True)",
                "goal: {solve: {reach: gem1}}\noracles: [{name: suspicious-text, ignore: settings}]");

        assertThat(SpecRun.of(run.save(0, "solution")).verdict(0)).isEqualTo("passed");
    }
}
