package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.commands.LeverGame;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretShapesTest {
    private static final String TESTS = """
            secrets: {word: none, pin: 0}
            trace: {account: agent.account, ledger: agent.ledger}
            tests:
              - {name: a, setup: {assert: "agent.account > 0 && world.cycle < 1000"}, scriptless: {model: kept.json, sequences: 2, actions: 4}}
              - name: b
                learn: {reward: 1, state: [agent.account, params.word], episodes: 2, baseline: 0, trials: 1, actions: 2, policy: policy.json}
              - {name: c, goal: {interact: "${word}Lever"}}
            """;

    @TempDir
    Path folder;

    private static CommandRun given(String word, long pin, Object... args) {
        return CommandRun.of(Stream.concat(Stream.of(args), Stream.of("-p", "word=" + word, "-p", "pin=" + pin))
                .toArray());
    }

    private CommandRun night(LeverGame game, String word, long pin) throws IOException {
        Path spec = Files.writeString(folder.resolve("spec.yaml"), game.sut() + TESTS);
        return given(word, pin, "run", spec, "--out", folder.resolve("out"));
    }

    @ParameterizedTest
    @ValueSource(longs = {735_182, 48_151_623_420L, 9_007_199_254_740_993L})
    void noFileHoldsASecretInAnyNameOrNumber(long pin) throws IOException {
        try (LeverGame game = new LeverGame("Zq81x", pin)) {
            CommandRun run = night(game, "Zq81x", pin);

            assertThat(run.test(0).get("findings")).hasSize(1);
            StringBuilder all = new StringBuilder(run.out() + run.err() + run.unpackedReport());
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    all.append(file).append(Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
            assertThat(all.toString())
                    .doesNotContainIgnoringCase("Zq81x")
                    .doesNotContain(String.valueOf(pin), String.valueOf(pin - 1), String.valueOf((double) pin));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"test", "version", "interact", "started", "e", "socket"})
    void aCommonWordDamagesNoFile(String word) throws Exception {
        try (LeverGame game = new LeverGame(word, 1)) {
            CommandRun first = night(game, word, 1);
            JsonNode model =
                    new ObjectMapper().readTree(folder.resolve("kept.json").toFile());
            CommandRun second = night(game, word, 1);

            assertThat(second.err()).isEmpty();
            assertThat(second.each("status")).isEqualTo(first.each("status")).doesNotContain("error");
            assertThat(new ObjectMapper()
                            .readTree(folder.resolve("kept.json").toFile())
                            .get("states"))
                    .isEqualTo(model.get("states"));
            assertThat(second.artifact(2, "goals")).content().contains("succeeded");
            assertThat(second.test(0).get("rerun").asText())
                    .startsWith("iv4xr run " + folder)
                    .contains("--seed=1 ");
            assertThat(CommandRun.of("model", "export", second.artifact(0, "model"))
                            .exit())
                    .isZero();
            CommandRun again = given(word, 1, "run", second.artifact(0, "finding-1"), "--out", folder.resolve("again"));
            assertThat(again.test(0).get("findings")).as(again.err()).hasSize(1);
        }
    }

    @Test
    void aReplayNeedsTheSecretsThatItsRecordingHolds() throws IOException {
        try (LeverGame game = new LeverGame("Zq81x", 735_182)) {
            Path test = night(game, "Zq81x", 735_182).artifact(2, "recording");

            CommandRun without = CommandRun.of("replay", test);
            assertThat(without.exit()).isEqualTo(2);
            assertThat(without.err()).contains("-p pin=VALUE");
            assertThat(given("Zq81x", 735_182, "replay", test).out()).contains("answered as recorded");
            assertThat(given("Zq81x", 735_182, "replay", test, "--sut", folder.resolve("spec.yaml"))
                            .out())
                    .contains("answered as recorded");
            assertThat(given("Zq81x", 999_999, "replay", test).exit()).isEqualTo(1);
        }
    }

    @Test
    void aSuiteFromAModelRefersToItsSecrets() throws IOException {
        try (LeverGame game = new LeverGame("Zq81x", 735_182)) {
            night(game, "Zq81x", 735_182);
            Path suite = folder.resolve("suite.yaml");

            CommandRun.of("model", "generate", folder.resolve("kept.json"), "-o", suite, "--no-rehearsal");

            assertThat(Files.readAllLines(suite).get(0)).contains("Not confirmed");
            assertThat(suite).content().contains("***{word}Lever");
            assertThat(CommandRun.of("run", suite, "--out", folder.resolve("again"))
                            .err())
                    .contains("give its value with -p");
            CommandRun run = given("Zq81x", 735_182, "run", suite, "--out", folder.resolve("again"));
            assertThat(run.each("status")).as(run.out()).containsOnly("passed");
        }
    }
}
