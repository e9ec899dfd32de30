package dev.iv4xr.socket.fakes;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.iv4xr.engine.connector.Connector;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.testkit.GameFixture;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Plays a {@link FakeGame} through the connector API. It is separate, since that game runs with no library. */
public final class FaultyGames {
    private FaultyGames() {}

    public static GameFixture fixture(Connector connector, Path folder, String fault) {
        // A game that hangs up but stays is given the whole grace period to exit.
        return new GameFixture(connector)
                .launch(new Launch(
                        FakeGame.command(fault), Map.of(), folder, Duration.ofMinutes(1), Duration.ofSeconds(1)))
                .timeout(Duration.ofSeconds(2));
    }

    public static void assertFault(ThrowingCallable call, GameException.Fault kind, String... words) {
        assertThatExceptionOfType(GameException.class)
                .isThrownBy(call)
                .withMessageContainingAll(words)
                .returns(kind, GameException::fault);
    }
}
