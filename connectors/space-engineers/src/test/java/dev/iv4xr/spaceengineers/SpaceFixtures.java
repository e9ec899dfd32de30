package dev.iv4xr.spaceengineers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.iv4xr.engine.connector.Address;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.spaceengineers.fakes.FakeSpaceGame;
import dev.iv4xr.spaceengineers.fakes.FakeSpacePlugin;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives fixtures for fake plugins, and closes those after each test. */
final class SpaceFixtures implements AfterEachCallback {
    private final List<FakeSpacePlugin> plugins = new ArrayList<>();

    GameFixture of(FakeSpacePlugin.Methods methods) {
        try {
            FakeSpacePlugin plugin = new FakeSpacePlugin(methods);
            plugins.add(plugin);
            return new GameFixture(new SpaceEngineersConnector())
                    .address(Address.parse(plugin.address()))
                    .option("scenario", "C:\\Saves\\Base")
                    .option("time-scale", FakeSpaceGame.SPEED);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        for (FakeSpacePlugin plugin : plugins) {
            plugin.close();
        }
    }

    static void assertUnavailable(ThrowingCallable call, String message) {
        assertThatExceptionOfType(GameException.class)
                .isThrownBy(call)
                .withMessageContaining(message)
                .returns(GameException.Fault.UNAVAILABLE, GameException::fault);
    }

    /** An unconfirmed outcome, unlike a refusal, lets no {@code must-fail} pass. */
    static void assertUnconfirmed(Outcome outcome, String... words) {
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Outcome.Unconfirmed.class, it -> assertThat(it.reason()).contains(words));
    }
}
