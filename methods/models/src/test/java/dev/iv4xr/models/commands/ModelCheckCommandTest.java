package dev.iv4xr.models.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.iv4xr.commands.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCheckCommandTest {
    private static final Path KEEP = WrittenSuiteGeneratorTest.MODELS.resolve("keep.yaml");

    @TempDir
    Path folder;

    private Path found() {
        return folder.resolve("found/replay.yaml");
    }

    private CommandRun check(Path model, Object... flags) {
        return CommandRun.of(Stream.concat(Stream.of("model", "check", model), Stream.of(flags))
                .toArray());
    }

    private List<String> replay() throws IOException {
        return CommandRun.of("run", found(), "--out", folder.resolve("replayed"))
                .verdicts();
    }

    private Path changed(Path model, Consumer<ObjectNode> change) throws IOException {
        ObjectNode tree = (ObjectNode) new ObjectMapper().readTree(model.toFile());
        change.accept(tree);
        return Files.writeString(folder.resolve("changed.json"), tree.toString());
    }

    private static void forget(ObjectNode model, String entity) {
        model.get("states").forEach(state -> state.withObject("/values").remove(entity));
        model.withObject("/states/0/values").putObject(entity).put("isOpen", false);
    }

    @Test
    void theExampleHasASoftLock() {
        CommandRun run = check(KEEP);

        assertThat(run.out()).startsWith("holds      the game can be won\n").endsWith("""
                holds      the crown needs the silver key
                violated   no soft lock
                  this run gets to the dead end cellar, gate = true:
                    1. pull the lever
                    2. drop into the cellar
                2 hold, 1 violated; 14 configurations
                """);
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void aPremiseThatNeverHoldsIsNoPass() {
        String formula = "always: {implies: [state == 'vault' && !vars.gate, vars.brassDoor]}";

        assertThat(check(KEEP, "--property", formula))
                .matches(run -> run.exit() == 1 && run.out().startsWith("vacuous"));
        assertThat(check(KEEP, "--property", "{may-be-vacuous: true, " + formula + "}")
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "implies: [state == 'cellar', {eventually: state == 'won'}] | vacuous",
                "next: {implies: [state == 'cellar', vars.gate]} | vacuous",
                "next: {next: {implies: [state == 'cellar', vars.gate]}} | holds",
                "always: {implies: [state == 'won', {implies: [state == 'hall', vars.brassDoor]}]} | vacuous"
            })
    void aPremiseMustHoldWhereItIsAsked(String formula, String verdict) {
        assertThat(check(KEEP, "--property", formula).out()).startsWith(verdict);
    }

    @Test
    void aTestThatWouldDoNothingIsNotWritten() {
        assertThat(check(KEEP, "--reachable", "state == 'hall'", "-o", found()).out())
                .contains("no run to replay");
        assertThat(found()).doesNotExist();
    }

    @Test
    void longValuesCountAgainstTheBound() throws IOException {
        Path model = Files.writeString(folder.resolve("wordy.yaml"), """
                state-model: 1
                variables: {n: 0, log: "''"}
                states: s
                transitions: {from: s, when: vars.n < 90, set: {n: vars.n + 1, log: "string(vars.n) + '%s'"}}
                """.formatted("x".repeat(900)));

        assertThat(check(model, "--bound", 100, "--reachable", "vars.n < 0").out())
                .startsWith("undecided");
    }

    @Test
    void aNameIsNoCommandToGitHub() {
        CommandRun run = CommandRun.within(
                Map.of("GITHUB_ACTIONS", "true"),
                "",
                "model",
                "check",
                KEEP,
                "--property",
                "{name: 'a##[error]', always: true}");

        assertThat(run.out()).startsWith("holds").doesNotContain("##[");
    }

    @Test
    void aLoopIsACounterexampleThatReplays() throws IOException {
        Path model = WrittenSuiteGeneratorTest.MODELS.resolve("east-wing.yaml");

        assertThat(check(model, "-o", found()))
                .matches(run -> run.exit() == 0 && run.out().contains("is not written"));
        assertThat(check(model, "--property", "eventually: state == 'finish'", "-o", found())
                        .out())
                .contains("repeat this for ever:\n    1. press button1\n    2. press button1\n");
        assertThat(replay()).containsExactly("passed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "--reachable | vars.n == 30 | 0 | holds",
                "--reachable | vars.n == 300 | 1 | undecided",
                "--property | never: vars.n == 30 | 1 | violated",
                "--property | never: vars.n == 300 | 1 | undecided",
                "--property | within: {cycles: 5, that: '(vars.n == 5) != (state == \"pit\")'} | 0 | holds",
                "--no-dead-end | vars.n == 300 | 1 | violated",
                "--no-dead-end | state == 'pit' | 1 | undecided"
            })
    void aBoundIsNeverTakenForAnAnswer(String flag, String question, int exit, String verdict) throws IOException {
        Path model = Files.writeString(folder.resolve("endless.yaml"), """
                state-model: 1
                variables: {n: 0}
                states: [road, pit]
                transitions:
                  - {from: road, set: {n: vars.n + 1}}
                  - {from: road, to: pit}
                """);
        CommandRun run = check(model, "--bound", 100, flag, question);

        assertThat(run.out()).startsWith(verdict).contains("more past the bound");
        assertThat(run.exit()).isEqualTo(exit);
    }

    @Test
    void anInferredModelAnswersOnlyWhatItHasSeen() throws IOException {
        Path model = StoredModels.copy("closet", folder);
        Object[] flags = {
            "--no-dead-end",
            "reachable('Finish')",
            "--property",
            "never: entity('door1').isOpen != entity('button1').isOn"
        };

        assertThat(check(model, flags).out()).contains("2 hold; ");
        assertThat(check(model, "--property", "never: entity('door1').isOpen && reachable('Finish')", "-o", found())
                        .out())
                .contains("violated", "1. interact button1");
        assertThat(Files.readString(found())).contains("use: let-it-settle", "that: it.isOpen}", "approach: Finish");
        assertThat(replay()).containsExactly("passed");

        assertThat(check(changed(model, part -> part.putArray("transitions")), flags)
                        .out())
                .contains("2 undecided", "interact button1 has no known outcome");
        assertThat(check(changed(model, part -> part.withObject("/states/0").put("complete", false)), flags)
                        .out())
                .contains("2 undecided", "the agent has not seen all of s0");
        assertThat(check(changed(model, part -> forget(part, "door1")), flags).out())
                .contains("1 holds, 1 undecided", "the model does not say whether");
    }

    /** Adds that the action of a kind has led from one state to another. */
    private static void add(ObjectNode model, String kind, int from, int to, boolean refused) {
        int action = model.get("actions").findValuesAsText("kind").indexOf(kind);
        model.withArray("transitions")
                .addObject()
                .put("from", from)
                .put("action", action)
                .put("to", to)
                .put("refused", refused)
                .put("count", 1);
    }

    private static void forgetPushes(ObjectNode model) {
        model.withArray("transitions")
                .removeIf(move -> model.at("/actions/" + move.get("action") + "/kind")
                        .asText()
                        .equals("push"));
    }

    @Test
    void nothingRestsOnAnActionWithTwoOutcomesOrOnAnUntriedPush() throws IOException {
        Path model = StoredModels.copy("closet", folder);
        Object[] flags = {"--reachable", "reachable('Finish')", "--no-dead-end", "reachable('Finish')"};

        assertThat(check(changed(model, part -> add(part, "interact", 0, 0, true)), flags)
                        .out())
                .contains("2 undecided", "in s0, interact button1 has had 2 outcomes");
        assertThat(check(changed(model, ModelCheckCommandTest::forgetPushes), flags)
                        .out())
                .contains("1 holds, 1 undecided", "in s0, push door1 has no known outcome");
        // The door has held while it was open, or has given way then. Neither says what it does while it is shut.
        for (boolean held : List.of(true, false)) {
            Path pushed = changed(model, part -> {
                forgetPushes(part);
                add(part, "push", 1, 1, held);
            });
            assertThat(check(pushed, flags).out())
                    .contains("1 holds, 1 undecided", "in s0, push door1 has no known outcome");
        }
        Path firm = changed(model, part -> List.of(0, 1).forEach(state -> add(part, "push", state, state, true)));
        assertThat(check(firm, flags).out()).contains("2 hold");
        assertThat(CommandRun.of("model", "generate", firm).out())
                .contains("interact: button1")
                .doesNotContain("push:");
    }

    @Test
    void aSlipInAQuestionIsNoVerdict() throws IOException {
        Path model = StoredModels.copy("closet", folder);
        Map<List<Object>, String> slips = Map.of(
                List.of(KEEP, "--property", "never: state == 'celar'"),
                "--property:1:8: there is no state 'celar'; did you mean 'cellar'?",
                List.of(KEEP, "--reachable", "vars.gat"),
                "did you mean 'gate'?",
                List.of(KEEP, "--bound", 0),
                "--bound must be",
                List.of(model),
                "there is nothing to check",
                List.of(model, "--reachable", "seen('dor1')"),
                "did you mean 'door1'?",
                List.of(model, "--reachable", "entity('door1').isOpn"),
                "did you mean 'isOpen'?",
                List.of(model, "--property", "never: has(entity('door1').hp)"),
                "the model does not keep door1.hp",
                List.of(model, "--property", "never: entity('door1').isOpn && false"),
                "did you mean 'isOpen'?",
                List.of(model, "--reachable", "agent.health > 0"),
                "the model does not keep agent.health",
                List.of(model, "--reachable", "visible('door1')"),
                "an inferred model has no 'visible'");

        slips.forEach((args, message) -> {
            CommandRun run =
                    check((Path) args.get(0), args.subList(1, args.size()).toArray());
            assertThat(run.err()).contains(message);
            assertThat(run.exit()).isEqualTo(2);
        });
    }
}
