package dev.iv4xr.socket.fakes;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.testkit.GameFixture;
import java.nio.file.Path;
import java.time.Duration;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Plays a {@link FakeGame} through the connector API. It is separate, since that game runs with no library. */
public final class FaultyGames {
    private FaultyGames() {}

    public static GameFixture fixture(Connector connector, Path folder, String fault) {
        return new GameFixture(connector)
                .launch(folder, FakeGame.command(fault).toArray(String[]::new))
                .timeout(Duration.ofSeconds(2));
    }

    public static void assertFault(ThrowingCallable call, GameException.Fault kind, String... words) {
        assertThatExceptionOfType(GameException.class)
                .isThrownBy(call)
                .withMessageContainingAll(words)
                .returns(kind, GameException::fault);
    }
}
