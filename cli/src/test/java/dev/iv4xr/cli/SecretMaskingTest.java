package dev.iv4xr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.commands.CommandRun;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretMaskingTest {
    private static final String SECRET = "hunter2Xq7" + "Zw9".repeat(30);

    @TempDir
    Path folder;

    private static void assertHidden(CommandRun run) throws IOException {
        StringBuilder all = new StringBuilder(run.out() + run.err());
        if (Files.exists(run.results())) {
            all.append(run.unpackedReport());
            try (Stream<Path> files = Files.walk(run.results())) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    all.append(file).append(Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        assertThat(all.toString()).contains("***").doesNotContainIgnoringCase("hunter2", "Zw9Zw9", "4711093");
    }

    @Test
    void aSecretReachesTheGameAndNoOutput() throws IOException {
        String sut = FakeGame.sut("socket", "exit", "env: {TOKEN: '${token}'}")
                .replace(
                        "command: [",
                        "command: [sh, -c, 'echo \"login $TOKEN\"; printf %s \"$TOKEN\" >got; exec \"$@\"', sh, ");

        CommandRun run = CommandRun.spec(folder, sut + """
                secrets: [token, pin]
                params: {token: none, pin: 4711093}
                trace: {token: params.token, pin: params.pin, both: "[params.token, params.pin]"}
                tests:
                  - {name: "crash as ${token}", tags: ["${token}"], goal: {wait: {cycles: 9}, name: "wait as ${token}"}}
                  - {name: "check as ${who}", matrix: {who: ["${token}"]}, goal: [{succeed: {cover: "${token}"}}, assert: params.token == string(4711093)]}
                  - {name: label, goal: {fail: "a label that is cut short in the middle of ${token}"}}
                  - {name: skipped, skip: "no ${token}", goal: succeed}
                """, "-p", "token=" + SECRET);

        assertThat(folder.resolve("got")).hasContent(SECRET);
        assertThat(run.artifact(0, "log")).content().contains("login ***");
        assertThat(run.json().findValuesAsText("status")).containsExactly("failed", "failed", "failed", "skipped");
        assertHidden(run);
    }

    @Test
    void aMistakeShowsNeitherTheValueNorItsLine() throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                "{secrets: {token: " + SECRET
                        + "}, colour: red, tests: [{name: t, budget: '${token}', goal: succeed}]}");

        assertThat(run.exit()).isEqualTo(2);
        assertHidden(run);
    }

    @Test
    void anEnvironmentVariableCanBeNamed() throws IOException {
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("closet") + "secrets: [env.PATH]\ntests: [{name: t, goal: {fail: 'is ${env.PATH}'}}]");

        assertThat(run.verdict(0)).startsWith("goal: is *** ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunter2\"x", "\"hunter2", "\"hunter2\"", "a=\"hunter2=\\\""})
    void aSecretWithQuotesArrivesWholeAndIsNotPrinted(String secret) throws IOException {
        PrintStream original = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            CommandRun run = CommandRun.spec(
                    folder,
                    CommandRun.on("closet")
                            + "secrets: {token: none}\ntests: [{name: t, goal: {assert: size(params.token) == "
                            + secret.length() + "}}]",
                    "-p",
                    "token=" + secret);
            assertThat(run.verdict(0)).isEqualTo("passed");
        } finally {
            System.setErr(original);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8)).doesNotContain("hunter2");
    }

    @Test
    void whatAnIncludedSpecCallsASecretStaysOne() throws IOException {
        Files.writeString(folder.resolve("other.yaml"), """
        secrets: [token, env.PATH, pin]
        params: {token: none, pin: 1234}
        goals: {login: {fail: "${token} at ${env.PATH}"}}
        tests: [{name: own, goal: {wait: {until: true}}}]
        """);
        CommandRun run = CommandRun.spec(
                folder,
                CommandRun.on("closet")
                        + "include: other.yaml\nparams: {token: x}\ntests: [{name: t, goal: {use: login}}]",
                "-p",
                "token=" + SECRET);
        assertThat(run.verdict(0)).startsWith("goal: *** at *** ");
        assertHidden(run);
    }
}
