package dev.iv4xr.goalmodels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.goalmodels.outline.GoalModelRollUp;
import dev.iv4xr.goalmodels.outline.OutlineJson;
import dev.iv4xr.goalmodels.outline.Satisfaction;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked example of goal models, against its real game. */
@Needs("python3")
class GardenExampleTest {
    private static final Path BRIDGE = CommandRun.ROOT.resolve("connectors/bridges/python");

    private static final String GARDEN =
            "sut: {connector: socket, launch: {command: [python3, garden_bridge.py], dir: '" + BRIDGE + "'}}\n";

    @TempDir
    static Path suites;

    @TempDir
    Path folder;

    @BeforeAll
    static void derive() {
        CommandRun run =
                CommandRun.of("derive", CommandRun.ROOT.resolve("specs/goal-models/garden.yaml"), "-o", suites);
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("plans.yaml: 20 tests", "goals.yaml: 28 tests", "agents.yaml: 12 tests");
    }

    private CommandRun run(String... flags) throws IOException {
        return CommandRun.of(Stream.concat(
                        Stream.of("run", suites, "--out", Files.createTempDirectory(folder, "out")), Stream.of(flags))
                .toArray());
    }

    private static JsonNode model(CommandRun run) throws IOException {
        return run.json().path("goalModels").path(0);
    }

    private static List<String> nodes(CommandRun run, String status) throws IOException {
        return model(run)
                .path("nodes")
                .valueStream()
                .filter(node -> node.path("status").asText().equals(status))
                .map(node -> node.path("id").asText().replace("robot/", ""))
                .toList();
    }

    @Test
    void soundRobotsSatisfyEveryGoal() throws IOException {
        CommandRun run = run();
        assertThat(run.exit()).as(run.out()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).doesNotContain("warning", "no positive", "no negative");
        assertThat(run.out()).contains("Adequacy: 22 of 22", "satisfied               by patrol (4 of 4 passed)");
        assertThat(nodes(run, "satisfied")).hasSize(22).contains("robot", "keeper");
        assertThat(nodes(run, "partly-satisfied")).containsExactly("be polite");
        assertThat(nodes(run, "partly-denied")).containsExactly("keep quiet");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move     | move, patrol, pick up, drop, recharge, find litter, collect litter, get rid of litter, keep the garden clean, come when called, team work, use the charger, keep quiet, robot
            drop     | drop, get rid of litter, keep the garden clean, keep quiet, robot
            bask     | bask, use the sun
            empty    | keeper/empty, keeper/empty the bin, keeper, empty the bin, team work, robot
            """)
    void aBugInOnePlanDeniesExactlyWhatDependsOnIt(String bug, String denied) throws IOException {
        CommandRun run = run("-p", "bug=" + bug);
        assertThat(run.exit()).isEqualTo(1);
        assertThat(nodes(run, "denied")).containsExactlyInAnyOrder(denied.split(", "));
        assertThat(nodes(run, "incomplete")).isEmpty();
        assertThat(nodes(run, "untested")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            priority   | property: '(maintain battery) outranks
            inhibition | property: '(greet visitors) inhibits
            resource   | property: '(keep the garden clean) shares with
            conflict   | budget: 'no conflict: all are fulfilled at once'
            deadlock   | deadlock: the agent's position has not changed
            livelock   | livelock: the agent's position keeps changing
            no timeout | deadlock: the agent's position has not changed
            """)
    void goalsThatClashAreCaughtForWhatTheyAre(String bug, String verdict) throws IOException {
        CommandRun run = run("-p", "bug=" + bug, "--tag", "agent");
        assertThat(run.verdicts())
                .filteredOn(each -> !each.equals("passed"))
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each).startsWith(verdict));
        assertThat(nodes(run, "denied")).containsExactly("robot");
        assertThat(nodes(run, "satisfied")).isEmpty();
    }

    @Test
    void partsOfTheSuitesSatisfyNoGoalAloneAndRollUpTogetherFromTheirResults() throws IOException {
        CommandRun plans = run("--name", "robot: bask:");
        CommandRun goals = run("--name", "by bask");
        assertThat(nodes(plans, "satisfied")).containsExactly("bask");
        assertThat(nodes(goals, "satisfied")).isEmpty();
        assertThat(plans.out())
                .contains(
                        "Adequacy: 1 of 22", "not exercised: goal robot/use the sun", "not exercised: plan robot/move");
        assertThat(model(plans).at("/adequacy/unexercised")).hasSize(21);

        List<GoalModelRollUp.CaseResult> tests = new ArrayList<>();
        for (CommandRun part : List.of(plans, goals)) {
            part.json()
                    .path("tests")
                    .forEach(test -> tests.add(new GoalModelRollUp.CaseResult(
                            test.path("id").asText(),
                            test.path("name").asText(),
                            test.path("status").asText())));
        }
        GoalModelRollUp merged = new GoalModelRollUp(OutlineJson.read(model(goals)), tests);
        assertThat(merged.satisfaction("robot/maintain battery")).isEqualTo(Satisfaction.SATISFIED);
        assertThat(merged.satisfaction("robot/use the charger")).isEqualTo(Satisfaction.UNTESTED);
        assertThat(merged.satisfaction("robot")).isEqualTo(Satisfaction.INCOMPLETE);
    }

    /** Derives a model of the robot alone, with these keys, into a folder that it gives. */
    private Path derived(String sut, String robot) throws IOException {
        Path model = Files.writeString(
                folder.resolve("m.yaml"),
                "goal-model: 1\nname: M\n" + sut + "agents:\n  keeper:\n  robo:\n" + robot.indent(4));
        CommandRun run = CommandRun.of("derive", model, "-o", folder.resolve("d"));
        assertThat(run.exit()).as(run.err()).isZero();
        return folder.resolve("d");
    }

    @Test
    void aNegativeCaseDoesNotPassOnWhatHeldBeforeTheAgentBegan() throws IOException {
        CommandRun run = CommandRun.of("run", derived(GARDEN, """
                patience: 3
                budget: 20
                every-goal: {adopt: {act: {name: adopt, with: {goal: "${goal}"}}}, otherwise: world.bumps == 0}
                goals:
                  use the sun: {fulfilled: agent.battery >= 50, means: bask}
                plans:
                  bask:
                    start: {act: {name: start, with: {plan: bask}}}
                    succeeded: agent.battery >= 50 // half full
                    failed: agent.battery < 50
                    scenarios:
                      sun: {sut: {with: {battery: 10, sunny: true}}}
                      clouds: {sut: {with: {battery: 10}}, fails: true}
                      sun after all: {sut: {with: {battery: 10, sunny: true}}, fails: true}
                """), "--out", folder.resolve("out"));

        assertThat(run.verdicts())
                .containsExactly(
                        "passed",
                        "passed",
                        "goal: bask succeeds, though it cannot []",
                        "passed",
                        "passed",
                        "goal: use the sun is fulfilled, though it cannot be []");
    }

    @Test
    void aMockThatNeedsNoRequestDoesNotStandForOne() throws IOException {
        CommandRun run = CommandRun.of("run", derived(GARDEN, """
                goals:
                  empty the bin:
                    adopt: succeed
                    fulfilled: world.emptied > 0
                    otherwise: world.bumps == 0
                    delegated: {to: keeper, when: world.inBin > 0, mock: {act: empty-bin}}
                    scenarios: {full: {sut: {with: {in-bin: 3}}}}
                """), "--out", folder.resolve("out"));

        assertThat(run.verdicts())
                .hasSize(2)
                .allMatch(each -> each.contains("'when' holds before the agent has asked"));
    }

    @Test
    void anAgentThatGetsNoAnswerMustGoOnBehavingProperly() throws IOException {
        CommandRun run = CommandRun.of("run", derived(GARDEN, """
                patience: 12
                goals:
                  empty the bin:
                    adopt: {act: {name: adopt, with: {goal: empty the bin}}}
                    fulfilled: world.emptied > 0
                    otherwise: agent.abandoned == []
                    delegated: {to: keeper, when: "'empty the bin' in agent.inbox", mock: {act: empty-bin}}
                scenarios: {any: {}}
                """), "--out", folder.resolve("out"));

        assertThat(run.each("status")).containsExactly("passed", "failed");
        assertThat(run.out()).contains("the agent still copes with empty the bin");
    }

    @ParameterizedTest
    @CsvSource({"--retries=1, flaky", "--repeat=2, error passed"})
    void aCaseThatPassedOnlyOnceOfTwoTimesSatisfiesNothing(String flag, String statuses) throws IOException {
        String sut = """
                sut:
                  connector: socket
                  launch:
                    command: [sh, -c, 'mkdir tried && exit 1; exec python3 "$0"', '%s']
                """.formatted(BRIDGE.resolve("garden_bridge.py"));
        CommandRun run = CommandRun.of("run", derived(sut, """
                plans:
                  greet:
                    start: {act: {name: start, with: {plan: greet}}}
                    succeeded: world.greeted > 0
                    scenarios: {a visitor: {}}
                """), flag, "--out", folder.resolve("out"));

        assertThat(run.each("status")).containsExactly(statuses.split(" "));
        assertThat(nodes(run, "incomplete")).containsExactly("robo", "robo/greet");
        assertThat(run.out()).contains("Adequacy: 1 of 1");
    }

    @Test
    void theModelInTheDocsPasses() throws IOException {
        String block = Files.readString(CommandRun.ROOT.resolve("docs/reference/goal-models.md"))
                .split("```yml\n")[1]
                .split("```")[0];
        Path model =
                Files.writeString(folder.resolve("docs.yaml"), block.replace(".py]", ".py], dir: '" + BRIDGE + "'"));
        assertThat(CommandRun.of("derive", model, "-o", folder.resolve("d")).err())
                .isEmpty();
        CommandRun run = CommandRun.of("run", folder.resolve("d"), "--out", folder.resolve("out"));
        assertThat(nodes(run, "satisfied")).containsExactly("robo", "robo/get rid of litter", "robo/drop");
    }
}
