package dev.iv4xr.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.reports.WrittenResults;
import dev.iv4xr.socket.fakes.FakeGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A secret that is given with -p must not appear in any output, including the printed rerun command. */
class SecretFlagsTest {
    private static final String SECRET = "hunter2Xq7" + "Zw9".repeat(30);

    @TempDir
    Path folder;

    private static void assertHidden(WrittenResults run) throws IOException {
        assertThat(run.allOutput()).contains("***").doesNotContainIgnoringCase("hunter2", "Zw9Zw9", "4711093");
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
}
