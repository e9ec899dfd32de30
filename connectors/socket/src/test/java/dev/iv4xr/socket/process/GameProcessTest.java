package dev.iv4xr.socket.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.socket.bridge.SocketConnector;
import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.FaultyGames;
import dev.iv4xr.socket.fakes.Launches;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameProcessTest {
    @TempDir
    Path folder;

    private GameFixture behind(String fault, String... wrapper) {
        List<String> command = Stream.concat(Stream.of(wrapper), FakeGame.command(fault).stream())
                .toList();
        return new GameFixture(new SocketConnector())
                .launch(new Launch(command, Map.of(), folder, Duration.ofMinutes(1), Duration.ofMillis(1500)));
    }

    @Test
    void theWholeTreeGetsTermAndWhatIgnoresThatIsKilled() throws IOException {
        Launches launches = new Launches(folder);

        try (GameDriver driver =
                behind("none", "sh", launches.writeForkingWrapper()).start()) {
            driver.idle(2);
        }

        assertThat(folder.resolve("cleaned-up")).hasContent("saved");
        assertThat(launches.all()).hasSize(3);
        assertThat(launches.left()).isEmpty();
    }

    @Test
    void aWrapperMayExitAndLeaveTheGameRunning() throws IOException {
        GameFixture fixture = behind("late", "sh", "-c", "\"$@\" &", "sh");

        try (GameDriver driver = fixture.start()) {
            driver.idle(2);
            assertThat(driver.game().isAlive()).isTrue();
        }

        assertThat(fixture.log()).startsWith("booting");
        assertThat(new Launches(folder).left()).isEmpty();
    }

    @Test
    void nothingIsLaunchedOnAPortThatIsTaken() throws IOException {
        try (ServerSocket stale = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            GameFixture fixture = behind("none").address(new Address("127.0.0.1", stale.getLocalPort()));

            FaultyGames.assertFault(
                    fixture::start, GameException.Fault.UNAVAILABLE, "already taken, perhaps by a stale build");
            assertThat(new Launches(folder).all()).isEmpty();
        }
    }

    @Test
    void aProgramThatIsNotInstalledIsNamed() {
        GameFixture fixture = GameFixture.bridge(folder, "./no-such-game");

        FaultyGames.assertFault(
                fixture::start, GameException.Fault.UNAVAILABLE, "cannot launch the game", "no-such-game");
    }
}
