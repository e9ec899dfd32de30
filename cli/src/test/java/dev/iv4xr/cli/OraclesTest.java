package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ThreeSwitches;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On the Python sample, with bugs planted as it starts. */
@Needs("python3")
class OraclesTest {
    private static final String ON_GEM = """
            use = vault.Vault.use
            def flawed(self, hero, name):
                refusal = use(self, hero, name)
                if name.startswith('gem') and refusal is None:
                    %s
                return refusal
            vault.Vault.use = flawed
            """;

    @TempDir
    Path folder;

    private CommandRun run(String flaw, String navigation, String test) throws IOException {
        Files.writeString(
                folder.resolve("game.py"),
                "import os, sys\nsys.path.append('" + Vault.FOLDER + "')\nfrom vault_bridge import *\n" + flaw
                        + "\nmain()\n");
        return CommandRun.spec(folder, """
                sut:
                  connector: socket
                  launch: {command: [python3, -B, game.py, --navigation, %s]}
                tests:
                - name: t
                """.formatted(navigation) + test.indent(2));
    }

    private CommandRun run(String flaw, String test) throws IOException {
        return run(flaw, "mesh", test);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mesh", "graph", "cells"})
    void theCleanGameGivesNoFinding(String navigation) throws IOException {
        CommandRun run = run("", navigation, "scriptless: {}\nmin-coverage: {area: 0.95, used: 1}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.test(0).get("warnings")).isEmpty();
        assertThat(ThreeSwitches.links(run.test(0).get("links"))).containsExactly("door-a>door-a", "door-b>door-b");
    }

    static Stream<org.junit.jupiter.params.provider.Arguments> bugs() {
        return Stream.of(
                        List.of(ON_GEM.formatted("os._exit(3)"), "mesh", "crash: the game exited with code 3"),
                        List.of(
                                ON_GEM.formatted("print(f'KeyError at {self.time}: {name}', flush=True)"),
                                "mesh",
                                "oracle: suspicious-text: the game logged \"KeyError"),
                        List.of(
                                ON_GEM.formatted("hero.keys.append('<Error: no name>')"),
                                "mesh",
                                "oracle: suspicious-text: keys of the agent is"),
                        List.of(
                                "view = VaultGame.view\nVaultGame.view = lambda self, agent: {**view(self, agent), **({'position': [float('nan'), 0, 0]} if self.vault.heroes[agent].score else {})}",
                                "mesh",
                                "oracle: nan-position: 'hero' is at (NaN, 0, 0)"),
                        List.of(
                                "fits = vault.Vault._fits\nvault.Vault._fits = lambda self, x, z: fits(self, x, z) and not (x > 8.5 and z < 2.5)",
                                "graph",
                                "oracle: stuck: the agent can get no further"),
                        List.of(
                                "fits = vault.Vault._fits\nvault.Vault._fits = lambda self, x, z: fits(self, x, z) or (abs(x - 6) < 0.2 and 1 < z < 3)",
                                "cells",
                                "oracle: clipping: the agent walked into the wall at (6, 0, 2)"))
                .map(row -> org.junit.jupiter.params.provider.Arguments.of(row.toArray()));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("bugs")
    void eachBugIsOneFindingWithAShortSpecThatFailsAlike(String flaw, String navigation, String verdict)
            throws IOException {
        CommandRun run =
                run(flaw, navigation, "budget: " + (navigation.equals("cells") ? 3000 : 600) + "\nscriptless: {}");

        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.test(0).get("findings")).hasSize(1);
        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean()).isTrue();
        assertThat(run.test(0).at("/findings/0/steps").asInt()).isLessThanOrEqualTo(6);
        Path spec =
                run.results().resolve(run.test(0).at("/findings/0/reproduction").asText());
        assertThat(CommandRun.of("run", spec, "--out", folder.resolve("again")).verdict(0))
                .startsWith(verdict);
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
        CommandRun run = run(
                ON_GEM.formatted("logging.error('Error with %s', name)"),
                "goal: [{interact: gem1}, {wait: {cycles: 5}}]\noracles:\n- " + oracle);

        assertThat(run.verdict(0)).startsWith(verdict);
        assertThat(run.test(0).get("warnings")).hasSize(oracle.contains("warning") ? 1 : 0);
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
        CommandRun run = run(
                ON_GEM.formatted(log),
                "goal: {interact: gem1}" + (oracles.equals("[]") ? "" : "\noracles: " + oracles));

        assertThat(run.verdict(0)).startsWith(verdict);
    }

    @Test
    void anErrorAtBootFailsEveryTestOnThatGame() throws IOException {
        CommandRun run = run(
                "print('ValueError: bad settings', flush=True)", "goal: {assert: 'params.n > 0'}\nmatrix: {n: [1, 2]}");

        assertThat(run.verdicts()).hasSize(2).allMatch(verdict -> verdict.contains("ValueError: bad settings"));
    }

    @Test
    void aWrittenSpecIgnoresWhatItsTestIgnored() throws IOException {
        CommandRun run = run(
                "print('ValueError: bad settings', flush=True)",
                "goal: {solve: {reach: gem1}}\noracles: [{name: suspicious-text, ignore: settings}]");

        assertThat(CommandRun.of("run", run.artifact(0, "solution"), "--out", folder.resolve("again"))
                        .verdict(0))
                .isEqualTo("passed");
    }

    @Test
    void aGameWithNoGroundIsExploredFromWhereTheAgentStands() throws IOException {
        String flaw = """
    hello, describe = VaultGame.hello, VaultGame.describe
    VaultGame.hello = lambda self: {**hello(self), 'capabilities': ['reset', 'lock-step']}
    VaultGame.describe = lambda self: {'agents': ['hero']}
    vault.MAP = '#####\\n#a@A#\\n#####'
    """;

        CommandRun run = run(flaw, "scriptless: {}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.test(0).at("/coverage/entitiesUsed").asInt()).isEqualTo(2);
    }

    @Test
    void aGameMayOfferItsOwnActionsForExploring() throws IOException {
        String flaw = """
    hello = VaultGame.hello
    kick = {'name': 'kick', 'parameters': [{'name': 'entity', 'type': 'text'}], 'targets': ['door']}
    VaultGame.hello = lambda self: {**hello(self), 'actions': [kick, {'name': 'shout'}, *hello(self)['actions']]}
    VaultGame.act = lambda *_: DONE
    """;

        CommandRun run = run(
                flaw,
                "budget: 600\nscriptless: {}\noracles: [{name: kicks open, after: action.name == 'kick', that: it.isOpen}]");

        assertThat(run.csv(0, "steps").get(0).get("offered")).startsWith("act kick door-a; act shout; interact");
        assertThat(run.verdict(0)).startsWith("oracle: kicks open: `it.isOpen` is false after kick door-a");
        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean()).isTrue();
    }

    @Test
    void aScreenshotFailsUntilItIsApprovedAndWhenItChanges() throws IOException {
        String test =
                "goal: {interact: gem1}\noracles: [{name: looks, screenshot: good.png, when: agent.score > 0, tolerance: %s}]";
        String brighter =
                "png = sys.modules['vault_bridge']._png\nsys.modules['vault_bridge']._png = lambda rows: png([bytes([255]) * len(rows[0])] + rows[1:])";

        CommandRun first = run("", test.formatted(0));
        assertThat(first.verdict(0)).startsWith("oracle: looks: there is no approved picture yet");
        Files.copy(first.artifact(0, "shot-good"), folder.resolve("good.png"));

        assertThat(run("", test.formatted(0)).verdict(0)).isEqualTo("passed");
        assertThat(run(brighter, test.formatted(0.01)).verdict(0)).isEqualTo("passed");
        CommandRun changed = run(brighter, test.formatted(0.001));
        assertThat(changed.verdict(0)).startsWith("oracle: looks: 176 of 22528 pixels differ");
        assertThat(changed.artifact(0, "shot-good-diff")).exists();
    }
}
