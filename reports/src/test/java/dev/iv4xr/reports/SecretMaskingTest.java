package dev.iv4xr.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.runner.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests that the reports mask secrets from the environment and from included files. */
class SecretMaskingTest {
    private static final String SECRET = "hunter2Xq7" + "Zw9".repeat(30);

    @TempDir
    Path folder;

    @Test
    void anEnvironmentVariableCanBeNamed() throws IOException {
        ReportedRun run = ReportedRun.spec(
                folder,
                Examples.on("closet") + "secrets: [env.PATH]\ntests: [{name: t, goal: {fail: 'is ${env.PATH}'}}]");

        assertThat(run.verdict(0)).startsWith("goal: is *** ");
    }

    @Test
    void whatAnIncludedSpecCallsASecretStaysOne() throws IOException {
        Files.writeString(folder.resolve("other.yaml"), """
        secrets: [token, env.PATH, pin]
        params: {token: none, pin: 1234}
        goals: {login: {fail: "${token} at ${env.PATH}"}}
        tests: [{name: own, goal: {wait: {until: true}}}]
        """);
        ReportedRun run = ReportedRun.spec(
                folder,
                Examples.on("closet")
                        + "include: other.yaml\nparams: {token: x}\ntests: [{name: t, goal: {use: login}}]",
                Map.of("token", SECRET),
                Map.of(),
                0);
        assertThat(run.verdict(0)).startsWith("goal: *** at *** ");
        assertThat(run.allOutput()).contains("***").doesNotContainIgnoringCase("hunter2", "Zw9Zw9");
    }
}
