package dev.iv4xr.goalmodels;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Goal models of an agent that the runner plays, on the simulator. */
class DeriveCommandTest {
    private static final String MODEL = """
            goal-model: 1
            name: Closet
            params: {level: closet.csv}
            sut: {connector: lab-sim, with: {level: "${level}"}}
            agents:
              agent1:
                every-goal: {adopt: {interact: button1}}
                goals:
                  open: {fulfilled: "entity('button1').isOn", means: press, helps: air}
                  leave: {fulfilled: "false"}
                softgoals:
                  air: {fulfilled: agent.health > 0}
                plans:
                  press:
                    start: {interact: button1}
                    succeeded: entity('button1').isOn
                    scenarios:
                      near: {setup: {observe: button1}}
            """;

    @TempDir
    Path folder;

    private Path suites;

    @BeforeEach
    void copyTheLevel() throws IOException {
        Files.copy(CommandRun.EXAMPLES.resolve("levels/closet.csv"), folder.resolve("closet.csv"));
        suites = folder.resolve("far/away");
    }

    private CommandRun derive(String model) throws IOException {
        return CommandRun.of("derive", Files.writeString(folder.resolve("m.yaml"), model), "-o", suites);
    }

    private CommandRun run() {
        return CommandRun.of("run", suites, "--out", folder.resolve("out"));
    }

    @Test
    void gapsAreNamedWhenDerivingAndAfterARun() throws IOException {
        CommandRun derived = derive("\uFEFF" + MODEL.replace("\n", "\r\n"));
        assertThat(derived.exit()).isZero();
        assertThat(derived.err())
                .contains(
                        "m.yaml:10:7: warning: no case exercises 'leave'",
                        "m.yaml:9:58: warning: no scenario gives a negative case for agent1/press (means) agent1/open",
                        "m.yaml:6:3: warning: 'agent1' has no scenario of its own");
        CommandRun run = run();
        assertThat(run.verdicts()).containsExactly("passed", "passed", "passed");
        assertThat(run.out())
                .contains(
                        "incomplete        agent agent1",
                        "satisfied           goal open",
                        "untested            goal leave",
                        "partly-satisfied    softgoal air",
                        "not exercised: goal agent1/leave");
        assertThat(run.json().at("/goalModels/0/edges").toString()).contains("""
                "kind":"means","from":"agent1/press","to":"agent1/open","status":"satisfied",\
                "tests":["m.2-goals.yaml::agent1: open, by press: near"]""");
    }

    @Test
    void mergedShardsRollUpAsOneRunDoes() throws IOException {
        derive(MODEL);
        JsonNode whole = run().json().get("goalModels");
        CommandRun one = CommandRun.of("run", suites, "--shard", "1/2", "--out", folder.resolve("1"));
        CommandRun two = CommandRun.of("run", suites, "--shard", "2/2", "--out", folder.resolve("2"));
        CommandRun merged = CommandRun.of("merge", one.results(), two.results(), "--out", folder.resolve("all"));
        assertThat(merged.json().get("goalModels"))
                .isEqualTo(whole)
                .isNotEqualTo(one.json().get("goalModels"));
        assertThat(merged.out()).contains("satisfied           goal open");
    }

    @Test
    void secretsAreMaskedInTheRollUpThoughThatMakesNamesAlike() throws IOException {
        derive(MODEL.replace("params: {", "secrets: [a, b]\nparams: {a: sesame, b: xyzzy, ")
                .replace("open:", "sesame:")
                .replace("leave:", "xyzzy:")
                .replace("name: Closet", "name: xyzzy"));
        CommandRun whole = CommandRun.of("run", suites, "--shard", "1/1", "--out", folder.resolve("1"));
        CommandRun merged = CommandRun.of("merge", whole.results(), "--out", folder.resolve("all"));
        for (CommandRun run : List.of(whole, merged)) {
            assertThat(run.out()).contains("satisfied           goal ***", "untested            goal ***");
            assertThat(run.out() + run.json() + run.unpackedReport()).doesNotContain("sesame", "xyzzy");
        }
    }

    @Test
    void aGoalThatIsFulfilledBeforeTheAgentActsFails() throws IOException {
        derive(MODEL.replace("\"entity('button1').isOn\"", "agent.health > 0"));
        assertThat(run().out()).contains("goal:  open is not done yet", "denied              goal open");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            goal-model: 1        | version: 1                        | 1:1: this is no goal model
            goal-model: 1        | goal-model: 2                     | 1:13: this goal model is of version '2'
            means: press         | mean: press                       | 9:51: unknown key 'mean' in the goal 'open'; did you mean 'means'?
            means: press         | means: pres                       | 9:58: 'agent1' has no plan 'pres'; did you mean 'press'?
            means: press         | and: press                        | 9:56: expected a goal, but 'press' is a plan
            means: press         | means: press, or: leave           | 9:58: a goal takes only one of
            leave: {             | press: {                          | 14:7: 'press' is already a goal
            leave: {             | it's: {                           | 10:7: expected a name
            "false"}             | "false", outranks: leave}         | 10:45: 'leave' cannot name itself
            start:               | uses: open\\n        start:       | 9:58: these go round in a circle: agent1/open, agent1/press
            "false"              | agnt.x                            | 10:26: unknown name 'agnt'
            start: {interact     | start: {interakt                  | 15:17: unknown goal 'interakt'
            {setup: {observe     | {setup: {obsrve                   | 18:26: unknown goal 'obsrve'
            {setup:              | {breaks: x, setup:                | 18:26: 'x' is no precondition of 'press'
            {setup:              | {for: leave, setup:               | 18:23: 'leave' is no goal or softgoal served by 'press'
            {setup:              | {fails: true, setup:              | 14:7: 'press' needs 'failed'
            {setup:              | {fails: "${level}", setup:        | 18:25: this is settled when the suites are derived
            "false"}             | "false", delegated: {to: bob, when: "true", mock: succeed}} | 10:51: there is no other agent 'bob'
            agent1:              | agent2:                           | 6:3: the game has no agent 'agent2'
            """)
    void aMistakeShowsAtItsPlaceInTheModelAndNothingIsWritten(String right, String wrong, String message)
            throws IOException {
        CommandRun run = derive(MODEL.replace(right, wrong.replace("\\n", "\n")));
        assertThat(run.err()).contains("m.yaml:" + message);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(suites).doesNotExist();
    }

    @Test
    void aModelPastALimitIsRefused() throws IOException {
        Function<String, String> withGoals = keys -> MODEL.replace(
                "    goals:\n",
                IntStream.range(0, keys.isEmpty() ? 1000 : 150)
                        .mapToObj(i -> "      g" + i + ": {fulfilled: x" + keys + "}\n")
                        .collect(Collectors.joining("", "    goals:\n", "")));
        assertThat(derive(withGoals.apply("")).err()).contains("limit of 1,000");
        assertThat(derive(withGoals.apply(", resources: arm")).err()).contains("limit of 10,000");
    }

    @Test
    void derivingAgainReplacesOnlyItsOwnFiles() throws IOException {
        derive(MODEL);
        assertThat(derive(MODEL.replace("means: press, helps: air", "")).exit()).isZero();
        assertThat(suites.toFile().list()).containsExactlyInAnyOrder("m.1-plans.yaml", "m.outline.json");
        Path mine = Files.writeString(suites.resolve("m.3-agents.yaml"), "mine");
        CommandRun refused = derive(MODEL);
        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refused.err()).contains("derive did not write this file");
        assertThat(mine).hasContent("mine");
        assertThat(suites.resolve("m.2-goals.yaml")).doesNotExist();
    }

    @Test
    void theSuitesOfAnotherModelOfTheSameFileNameAreLeftAlone() throws IOException {
        derive(MODEL);
        Path other = Files.writeString(folder.resolve("m.yml"), MODEL);
        CommandRun refused = CommandRun.of("derive", other, "-o", suites);
        assertThat(refused.err()).contains("it was derived from another model");
        assertThat(refused.exit()).isEqualTo(3);
        Files.delete(folder.resolve("m.yaml"));
        assertThat(CommandRun.of("derive", other, "-o", suites).exit()).isZero();
    }

    @Test
    void aRunNoticesAChangedModelAndABrokenOutline() throws IOException {
        derive(MODEL);
        Path model = Files.writeString(folder.resolve("m.yaml"), "# only a comment\r\n" + MODEL);
        assertThat(CommandRun.of("validate", suites).err()).isEmpty();
        assertThat(CommandRun.of("validate", model).err()).contains("this is a goal model, not a spec");
        Files.writeString(model, MODEL.replace("> 0", "> 1"));
        assertThat(CommandRun.of("validate", suites).err())
                .containsOnlyOnce("has changed since its suites were derived");

        Path outline = suites.resolve("m.outline.json");
        String sound = Files.readString(outline);
        for (String broken : List.of(
                sound.substring(0, 200),
                sound.replace("\"to\" : \"agent1\"", "\"to\" : \"nobody\""),
                sound.replace("\"to\" : \"agent1/open\"", "\"to\" : \"agent1/press\""),
                sound.replace("\"Closet\"", "null"))) {
            Files.writeString(outline, broken);
            assertThat(run().err()).contains("is damaged; derive the suites again");
        }
        Files.writeString(outline, sound.replace("\"version\" : 1", "\"version\" : 2"));
        assertThat(run().err()).contains("is of version 2");
        Files.delete(outline);
        assertThat(run().err()).contains("is missing");
    }
}
