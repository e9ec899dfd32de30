package dev.iv4xr.scriptless;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.ThreeSwitches;
import dev.iv4xr.runner.TextLevel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs scriptless tests through the command, on the simulator. */
class ScriptlessDriverTest {

    @TempDir
    Path folder;

    private CommandRun explore(String keys, Object... flags) throws IOException {
        return CommandRun.spec(
                folder, ThreeSwitches.sut(folder, ThreeSwitches.LINKS) + "tests:\n- name: t\n" + keys.indent(2), flags);
    }

    @Test
    void theDefaultsFindEveryLinkAndAllTheGround() throws IOException {
        CommandRun run = explore("scriptless: {}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(ThreeSwitches.links(run.test(0).get("links"))).containsExactly("b1>A", "b2>B", "b2>C");
        JsonNode coverage = run.test(0).get("coverage");
        assertThat(coverage.get("area").asDouble()).isEqualTo(1);
        assertThat(coverage.get("walked").asDouble()).isGreaterThan(0.9);
        // Three switches give eight states, however much the agent walks.
        assertThat(coverage.get("states").asInt()).isEqualTo(8);
        assertThat(coverage.get("transitions").asInt()).isEqualTo(20);
        assertThat(run.csv(0, "coverage")).hasSize(coverage.get("squares").asInt());
        assertThat(ImageIO.read(run.artifact(0, "coverageImage").toFile()).getWidth())
                .isPositive();
        List<CSVRecord> steps = run.csv(0, "steps");
        assertThat(steps.get(0).get("offered")).isEqualTo("interact b1; interact b3; push A; push B; walk about");
        assertThat(steps)
                .extracting(step -> Double.valueOf(step.get("squaresSeen")))
                .isSorted();
    }

    @Test
    void aSeedRepeatsTheTraceAndTheModel() throws IOException {
        List<String> files = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            CommandRun run = explore("budget: 1500\nscriptless: {strategy: random, actions: 10}");
            files.add(Files.readString(run.artifact(0, "trace")) + Files.readString(run.artifact(0, "model")));
            assertThat(run.test(0).get("cycles").asInt()).isEqualTo(1500);
            assertThat(run.csv(0, "trace"))
                    .extracting(row -> Long.valueOf(row.get("cycle")))
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
        assertThat(files.get(0)).isEqualTo(files.get(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "q-learning"})
    void theOtherStrategiesFindTheLinksToo(String strategy) throws IOException {
        CommandRun run = explore("budget: 6000\nscriptless: {strategy: " + strategy + "}");

        assertThat(ThreeSwitches.links(run.test(0).get("links"))).containsExactly("b1>A", "b2>B", "b2>C");
    }

    @Test
    void twoJobsShareTheWorkAndOneModel() throws IOException {
        CommandRun run = explore("scriptless: {}", "--jobs", 2);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.test(0).at("/coverage/states").asInt()).isEqualTo(8);
        assertThat(run.test(0).at("/coverage/transitions").asInt()).isEqualTo(20);
        assertThat(run.csv(0, "trace"))
                .extracting(row -> Long.valueOf(row.get("cycle")))
                .isSorted();
        assertThat(CommandRun.of("replay", run.artifact(0, "recording").getParent())
                        .exit())
                .isZero();
    }

    @Test
    void theSetupOpensEachSequenceAndLimitsHold() throws IOException {
        CommandRun run = explore("setup: {interact: b1}\nscriptless: {sequences: 2, actions: 1}");

        assertThat(run.csv(0, "steps")).extracting(step -> step.get("sequence")).containsExactly("1", "2");
        assertThat(run.csv(0, "steps")).allMatch(step -> step.get("offered").contains("interact b2"));
    }

    @Test
    void rulesAddActionsAndAvoidTakesThemAway() throws IOException {
        CommandRun run = explore("""
                scriptless:
                  avoid: action.name == 'push' || it.id == 'b3'
                  derive:
                    - name: doors stay shut
                      when: it.type == 'Door' && it.id != 'C'
                      do: {check: {entity: {expr: it.id}, that: it.id != 'B' || !it.isOpen}}
                """);

        assertThat(run.csv(0, "steps")).noneMatch(step -> step.get("offered").matches(".*(push|b3).*"));
        assertThat(run.test(0).get("findings")).hasSize(1);
        assertThat(run.verdict(0)).startsWith("check: `it.id != 'B' || !it.isOpen` is false for B");
        CommandRun again = CommandRun.of("run", run.artifact(0, "finding-1"), "--out", folder.resolve("again"));
        assertThat(again.verdict(0)).isEqualTo(run.verdict(0));
    }

    @Test
    void aLongHistoryShrinksToWhatMatters() throws IOException {
        CommandRun run =
                CommandRun.spec(folder, "params: {door: B}\n" + ThreeSwitches.sut(folder, ThreeSwitches.LINKS) + """
                goals:
                  first: {interact: b3}
                tests:
                - name: t
                  setup: {use: first}
                  properties: [{name: shut, never: "seen(params.door) && entity(params.door).isOpen"}]
                  budget: 6000
                  scriptless: {strategy: random}
                """);

        assertThat(run.test(0).at("/findings/0/confirmed").asBoolean()).isTrue();
        assertThat(run.test(0).at("/findings/0/count").asInt()).isPositive();
        assertThat(Files.readString(run.artifact(0, "finding-1")))
                .contains("- interact: b1\n      - interact: b2\n      - observe: B\n      - wait:");
        assertThat(CommandRun.of("run", run.artifact(0, "finding-1"), "--out", folder.resolve("again"))
                        .verdict(0))
                .startsWith("property: 'shut' is violated");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "budget: 1; scriptless: {}                                      | vacuous: its budget or its time ran out",
                "budget: 300; scriptless: {abstraction: [isOpn]}                | vacuous: nothing seen has the property 'isOpn'",
                "budget: 300; scriptless: {}; min-coverage: {walked: 0.99}      | check: the coverage 'walked' is 0.",
                "goal: {interact: b1}; min-coverage: {area: 0.99}               | check: the coverage 'area' is 0.",
                "goal: {interact: b1}; min-coverage: {entitiesUsed: 1}          | passed",
                "goal: {interact: b1}; min-coverage: {used: 0.1}                | inconclusive: the coverage 'used' is",
                "goal: {interact: b1}; min-coverage: {used: 0.1, area: 0.01}    | passed",
                "setup: {fail: no way}; scriptless: {}                          | goal: no way",
                "scriptless: {derive: [{when: it.nope, do: succeed}]}           | check: cannot work out `it.nope`",
                "budget: 300; scriptless: {}; properties: [\"entity('Z').isOpen\"] | vacuous: "
            })
    void whatTestedTooLittleFails(String keys, String verdict) throws IOException {
        assertThat(explore(keys.replace("; ", "\n")).verdict(0)).startsWith(verdict);
    }

    @Test
    void whatLooksMisspeltGivesAWarning() throws IOException {
        assertThat(explore("budget: 300\nscriptless: {derive: [{name: look, do: {observe: dor1}}]}")
                        .out())
                .contains("the action of the rule 'look' never succeeded");
        assertThat(explore("goal: {interact: b1}\nmodel: {abstraction: [isOpn]}")
                        .out())
                .contains("nothing seen has the property 'isOpn' of its abstraction");
    }

    @Test
    void aGameWithNothingToDoIsVacuous() throws IOException {
        Files.writeString(folder.resolve("cell.csv"), TextLevel.level("", "@"));

        CommandRun run = CommandRun.spec(
                folder, "sut: {connector: lab-sim, with: {level: cell.csv}}\ntests: [{name: t, scriptless: {}}]");

        assertThat(run.verdict(0)).startsWith("vacuous: there was no action to take");
    }
}
