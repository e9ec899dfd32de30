package dev.iv4xr.learning;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs {@code learn} tests through the command. */
class LearningDriverTest {
    /**
     * A lock that opens to a, b, b, a, and starts over at any slip. A coin pays a little at once, and ends the game.
     */
    private static final String LOCK = """
                setup: {set: {at: 0, coin: false}}
                learn:
                  reward: "vars.at == 4 ? 100 : action.name == 'coin' ? 5 : 0"
                  until: vars.at == 4 || vars.coin
                  state: vars.at
                  usual-actions: false
                  derive:
                    - {name: a, do: {set: {at: "vars.at == 0 || vars.at == 3 ? vars.at + 1 : 0"}}}
                    - {name: b, do: {set: {at: "vars.at == 1 || vars.at == 2 ? vars.at + 1 : 0"}}}
                    - {name: coin, do: {set: {coin: true}}}
            """;

    private static final String VAULT =
            "sut:\n  connector: socket\n  launch: {command: [python3, vault_bridge.py, --navigation, graph], dir: '"
                    + CommandRun.ROOT.resolve("connectors/bridges/python") + "'}\n";

    @TempDir
    Path folder;

    private CommandRun lock(String... keys) throws IOException {
        return CommandRun.spec(
                folder,
                CommandRun.on("closet") + "tests:\n  - name: lock\n" + LOCK
                        + String.join("\n", keys).indent(6));
    }

    @Test
    void theLearnerGivesUpTheCoinForTheLockOnEachOfTenSeeds() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                tests:
                  - name: lock
                    matrix: {seed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
                    seed: ${seed}
                """ + LOCK + """
                      trials: 1
                      episodes: 50
                      then: {assert: vars.at == 4}
                      expect: [trained.reward == 100, trained.actions == 4, random.reward < 30]
                """);

        assertThat(run.verdicts()).as(run.out()).hasSize(10).containsOnly("passed");
    }

    @Test
    void itFindsTheBestPlayOfALevelAndTheSameSeedGivesTheSameFiles() throws IOException {
        String spec = CommandRun.on("closet") + """
                tests:
                  - name: t
                    properties: [eventually: world.gameOver]
                    learn: {reward: agent.score - prev.agent.score, until: world.gameOver, episodes: 15, actions: 4, baseline: 2, trials: 2}
                """;
        CommandRun one = CommandRun.spec(Files.createDirectory(folder.resolve("one")), spec);
        CommandRun other = CommandRun.spec(Files.createDirectory(folder.resolve("other")), spec, "--jobs", 2);

        assertThat(one.out()).contains("PASS", "learned: trained play earns 511 and wins 100%; random play earns");
        assertThat(one.test(0).at("/learning/training/episodes").asInt()).isEqualTo(15);
        assertThat(one.csv(0, "learning"))
                .hasSize(19)
                .last()
                .satisfies(row -> assertThat(row.toList()).startsWith("trained", "2", "511"));
        assertThat(ImageIO.read(one.artifact(0, "learningImage").toFile()).getWidth())
                .isGreaterThan(800);
        for (String file : List.of("learning", "learningImage", "policy", "play", "trace")) {
            assertThat(one.artifact(0, file)).hasSameBinaryContentAs(other.artifact(0, file));
        }
        CommandRun again = CommandRun.of("run", one.artifact(0, "play"), "--out", folder.resolve("again"));
        assertThat(again.artifact(0, "recording")).content().contains("\"score\":511");
        assertThat(CommandRun.of("replay", one.artifact(0, "play").getParent()).exit())
                .isZero();
    }

    @Test
    void anExploitFailsWhatIsExpectedAndAnOracleThatSawItInTrainingGetsAReproduction() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("closet") + """
                tests:
                  - name: farming
                    setup: {set: {gold: 0}}
                    oracles: [{name: no riches, always: "!has(vars.gold) || vars.gold < 30"}]
                    learn:
                      reward: "action.name == 'sell' ? 10 : 0"
                      derive: [{name: sell, do: [wait: {cycles: 1}, set: {gold: vars.gold + 10}]}]
                      avoid: action.name in ['interact', 'approach']
                      actions: 5
                      episodes: 20
                      baseline: 0
                      expect: [trained.reward <= 20, training.best <= 20, trained.deaths == 0]
                """);

        assertThat(run.test(0).get("failures").toString())
                .contains("`trained.reward <= 20` is false", "trained.reward = 50", "`training.best <= 20` is false")
                .doesNotContain("`trained.deaths");
        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean()).isTrue();
        assertThat(run.test(0).at("/findings/0/failure/goals").toString()).contains("episode ");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void deathAndTheBudgetEndAnEpisodeAndPropertiesJudgeTheTrials() throws IOException {
        CommandRun run = CommandRun.spec(folder, CommandRun.on("gauntlet") + """
                x-pace: &pace
                  reward: prev.agent.health - agent.health
                  usual-actions: false
                  derive: [{name: pace, do: [go-to: [19, 0, 3], go-to: [2, 0, 3]]}]
                  episodes: 1
                  baseline: 0
                  trials: 1
                tests:
                  - {name: dies, setup: {interact: button1}, learn: {<<: *pace, expect: trained.deaths == 1 && trained.reward == 100}}
                  - {name: cut, budget: 30, setup: {interact: button1}, learn: {<<: *pace, expect: trained.cycles == 30}}
                  - {name: watched, setup: {interact: button1}, properties: [always: agent.health > 0], learn: *pace}
                  - {name: then, setup: {interact: button1}, learn: {<<: *pace, then: {assert: agent.health > 0}}}
                  - {name: setup, setup: {fail: no way}, learn: *pace}
                  - {name: slow, timeout: 200ms, learn: {<<: *pace, episodes: 100000}}
                """);

        assertThat(run.verdicts().stream().map(verdict -> verdict.split(":")[0]))
                .as(run.out())
                .containsExactly("passed", "passed", "property", "check", "goal", "timeout");
        assertThat(run.verdict(5)).contains("timeout of 0.2 s");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            reward: 0                                  | vacuous: it tested nothing: no action ever earned
            reward: 1, until: true                     | vacuous: it tested nothing: 'until' held before
            reward: 1, avoid: true                     | vacuous: it tested nothing: there was no action
            reward: 1, until: entity('dor1').isOpen    | never had a value: 'dor1' was never seen
            reward: 1, state: entity('dor1').isOpen    | never had a value: 'dor1' was never seen
            reward: 1, abstraction: isOpn              | nothing seen has the property 'isOpn'
            reward: agent.scor                         | did you mean 'score'?
            reward: agent.score / 0.0                  | not a finite number
            reward: 1e300                              | past the limit of 1e15
            reward: 0, may-be-vacuous: true            | passed
            """)
    void whatCouldNotBeLearnedDoesNotPass(String keys, String verdict) throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("closet") + "tests: [{name: t, learn: {episodes: 1, actions: 1, baseline: 0, trials: 1, "
                        + keys + "}}]");

        assertThat(run.verdict(0)).contains(verdict);
    }

    @Test
    void aStoredPolicyIsPlayedAsItIsOrExtended() throws IOException {
        Path file = folder.resolve("kept/lock.json");
        String playing = "policy: kept/lock.json\nepisodes: 0\nexpect: trained.reward == 100";
        assertThat(lock(playing).verdict(0)).contains("environment: the policy", "is not there; train it first");

        assertThat(lock("policy: kept/lock.json").artifact(0, "policy")).hasSameBinaryContentAs(file);
        String saved = "\uFEFF" + Files.readString(file).replace("\n", "\r\n");
        Files.writeString(file, saved);
        assertThat(lock(playing).verdict(0)).isEqualTo("passed");
        assertThat(lock(playing, "slips: 0.5", "trials: 20").verdict(0)).startsWith("check: ");
        assertThat(file).hasContent(saved);

        assertThat(lock("policy: kept/lock.json", "episodes: 1", "expect: trained.reward == 100")
                        .verdict(0))
                .isEqualTo("passed");
        assertThat(tries(Files.readString(file))).isGreaterThan(tries(saved.substring(1)));

        Files.writeString(file, saved.replaceAll("(?m)^    \"", "    \"other "));
        assertThat(lock("policy: kept/lock.json", "episodes: 0").verdict(0))
                .contains("the policy knows none of the states");
    }

    private static int tries(String json) throws IOException {
        return new ObjectMapper()
                .readTree(json).findValues("tries").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum();
    }

    @Test
    void aPolicyThatCannotBeTakenUpIsRefusedByNameAndLeftAsItIs() throws IOException {
        String sound = Files.readString(lock("episodes: 5").artifact(0, "policy"));
        Map<String, String> problems = Map.of(
                sound.substring(0, sound.length() / 2),
                "is cut short",
                sound.substring(0, sound.length() - 3),
                "is cut short",
                sound.replace("\"version\": 1", "\"version\": 2"),
                "is of version 2, and this iv4xr reads version 1",
                sound.replace("\"tries\"", "\"tris\""),
                "is damaged",
                sound + sound,
                "is damaged",
                sound.replace("? 100", "? 99"),
                "was learned with the reward",
                sound.replace("coin=true", "coin=false"),
                "was learned with the derive",
                "[]",
                "is no policy",
                "",
                "is empty");
        for (Map.Entry<String, String> problem : problems.entrySet()) {
            Path file = Files.writeString(folder.resolve("lock.json"), problem.getKey());

            CommandRun run = lock("policy: lock.json");

            assertThat(run.err()).contains("lock.json " + problem.getValue());
            assertThat(run.exit()).isEqualTo(2);
            assertThat(file).hasContent(problem.getKey());
        }
    }

    @Test
    @Needs("python3")
    void itLearnsAGameBehindASocketAndSaysWhenItsPolicyIsOfAnother() throws IOException {
        CommandRun run = CommandRun.spec(folder, VAULT + """
                  with: {map: "a.@A*"}
                x-learn: &learn
                  reward: agent.score - prev.agent.score
                  until: world.gemsLeft == 0
                  actions: 4
                  settle: 100ms
                  baseline: 0
                  trials: 1
                  policy: vault.json
                  expect: trained.wins == 1
                tests:
                  - {name: trains, learn: {<<: *learn, episodes: 8}}
                  - {name: plays, learn: {<<: *learn, episodes: 0}}
                  - {name: moved, sut: {with: {map: "a..@A*"}}, learn: {<<: *learn, episodes: 0}}
                """);

        assertThat(run.verdicts()).as(run.out()).containsOnly("passed");
        assertThat(run.out())
                .containsOnlyOnce("warning")
                .contains("was learned on `socket python3 vault_bridge.py --navigation graph map=a.@A*`, not on");
        CommandRun again = CommandRun.of("run", run.artifact(0, "play"), "--out", folder.resolve("again"));
        assertThat(again.artifact(0, "log")).content().contains("took gem1");

        CommandRun other = CommandRun.spec(
                folder,
                Files.readString(folder.resolve("spec.yaml"))
                        .replace("episodes: 0", "episodes: 0, derive: [do: {wait: {cycles: 1}}]"));
        assertThat(other.err()).contains("vault.json was learned with the derive `{}`");
    }

    @Test
    void aCrashInTrainingFailsTheTest() throws IOException {
        CommandRun run = CommandRun.spec(folder, FakeGame.sut("socket", "exit", "") + """
                tests: [{name: t, learn: {reward: 1, derive: [do: {wait: {cycles: 5}}]}}]
                """);

        assertThat(run.verdict(0)).startsWith("crash: ");
        assertThat(run.exit()).isEqualTo(1);
    }

    private CommandRun train(String level, String more) throws IOException {
        return CommandRun.spec(
                folder,
                CommandRun.on(level).replace("with: {", "with: {" + more)
                        + "tests: [{name: t, learn: {reward: 1, episodes: 1, actions: 1, baseline: 0, trials: 1, policy: p.json}}]");
    }

    @Test
    void aPolicyIsNotTrainedOnASecondLevel() throws IOException {
        assertThat(train("closet", "").verdict(0)).isEqualTo("passed");
        assertThat(train("closet", "view-distance: 12, ").verdict(0)).isEqualTo("passed");
        String policy = Files.readString(folder.resolve("p.json"));

        assertThat(train("east-wing", "").verdict(0))
                .contains("was learned on the level closet.csv, not east-wing.csv");
        assertThat(folder.resolve("p.json")).hasContent(policy);
    }
}
