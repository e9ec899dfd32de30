package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.Launches;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLaunchTest {
    private static final String ONE_TEST = "tests: [{name: t, goal: {wait: {cycles: 2}}}]";

    @TempDir
    Path folder;

    private static ServerSocket listener() throws IOException {
        return new ServerSocket(0, 5, InetAddress.getLoopbackAddress());
    }

    @Test
    void aPortThatIsTakenIsAnErrorAndNothingIsLaunched() throws IOException {
        try (ServerSocket stale = listener()) {
            SpecRun run = SpecRun.spec(
                    folder,
                    FakeGame.sut("socket", "none", "") + "  address: 127.0.0.1:" + stale.getLocalPort() + "\n"
                            + ONE_TEST);

            assertThat(run.verdict(0)).startsWith("environment: ").contains("already taken, perhaps by a stale build");
            assertThat(run.statuses()).containsOnly("error");
            assertThat(new Launches(folder).all()).isEmpty();
        }
    }

    @Test
    void aGameThatIsNotRunningOrNotInstalledIsAnError() throws IOException {
        int port;
        try (ServerSocket closed = listener()) {
            port = closed.getLocalPort();
        }
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: socket, timeout: 300ms}
                tests:
                  - {name: join, sut: {address: '127.0.0.1:%d'}, goal: succeed}
                  - {name: launch, sut: {launch: {command: [./no-such-game]}}, goal: succeed}
                """.formatted(port));

        assertThat(run.verdict(0)).contains("nothing listened on 127.0.0.1:" + port, "start the game");
        assertThat(run.verdict(1)).contains("cannot launch the game", "no-such-game");
        assertThat(run.statuses()).containsOnly("error");
    }

    @Test
    void argumentsAndTheEnvironmentReachTheGameAsTyped() throws IOException {
        SpecRun run = SpecRun.spec(folder, """
                sut:
                  connector: socket
                  launch:
                    command: [sh, -c, 'printf "%s\\n" "$1" "$2" "$WORD"; test "$3" = "$IV4XR_PORT" && exit 4', sh, "$(touch x); *", 007, "${port}"]
                    env: {WORD: "two words"}
                """ + ONE_TEST);

        assertThat(run.log(0)).containsExactly("$(touch x); *", "007", "two words");
        assertThat(run.verdict(0)).contains("exited with code 4");
    }

    @Test
    void eachJobHasAGameOfItsOwn() throws IOException {
        Launches launches = new Launches(folder);
        // No game listens until all three have been launched.
        Files.writeString(folder.resolve("together.sh"), """
                touch "$$.here"
                until [ "$(ls ./*.here | wc -l)" -ge 3 ]; do sleep 0.05; done
                exec "$@"
                """);
        String tests = IntStream.range(0, 9)
                .mapToObj(i -> "- {name: t" + i + ", goal: {wait: {cycles: 20}}}\n")
                .collect(Collectors.joining());

        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", "none", "").replace("command: [", "command: [sh, together.sh, ") + "tests:\n"
                        + tests,
                1,
                3);

        assertThat(run.statuses()).hasSize(9).containsOnly("passed");
        assertThat(launches.all())
                .extracting(line -> line.split(" ")[1])
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(launches.left()).isEmpty();
    }

    @Test
    void aStepThatTheGameCannotDoIsRefusedBeforeItIsPlayed() throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", "none", "")
                        + "tests: [{name: t, goal: [wait: {cycles: 1}, {must-fail: explore}]}]");

        assertThat(run.verdict(0)).startsWith("environment: ").contains("navigation");
        assertThat(run.result(0).cycles()).isZero();
    }
}
