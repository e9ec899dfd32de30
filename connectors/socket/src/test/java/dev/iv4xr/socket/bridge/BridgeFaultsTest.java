package dev.iv4xr.socket.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Launch;
import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.FaultyGames;
import dev.iv4xr.socket.fakes.Launches;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeFaultsTest {
    @TempDir
    Path folder;

    @AfterEach
    void nothingIsLeft() throws IOException {
        assertThat(new Launches(folder).left()).isEmpty();
    }

    private GameFixture game(String fault) {
        return FaultyGames.fixture(new SocketConnector(), folder, fault);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            silent        | HANG  | did not answer 'step' (idle) within 2 s
            chatter       | HANG  | 'step' (idle) within 2 s
            trickle       | HANG  | only part of its answer to 'step' (idle) within 2 s
            half          | HANG  | only part of its answer to 'step' (idle) within 2 s
            garbage       | CRASH | answer to 'step' (idle) is wrong: it is not JSON
            endless       | CRASH | answer to 'step' (idle) is wrong: a line runs past the limit of 64 MB
            wrong type    | CRASH | result.agents.agent1.position[0] must be a number, but is the string 'left'
            twice         | CRASH | a reply too many, before 'step' (idle)
            garbage after | CRASH | it is not JSON: '<html>'
            frozen        | CRASH | result.time stands still at 0.1, so the game is frozen
            close         | CRASH | closed the connection instead of answering 'step' (idle)
            exit          | CRASH | exited with code 7 instead of answering 'step' (idle)
            exit well     | CRASH | exited with code 0 instead of answering 'step' (idle)
            """)
    void aFaultInMidTestIsNamedAndTheGamesOutputIsLogged(String fault, GameException.Fault kind, String message) {
        GameFixture fixture = game(fault);
        try (GameDriver driver = fixture.start()) {
            FaultyGames.assertFault(() -> driver.idle(5), kind, message);
            assertThat(fixture.log()).startsWith("booting").contains("about to misbehave");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"late", "slow"})
    void aGameThatIsLateOrSlowWithinTheLimitsCanBeUsedAgain(String fault) throws IOException {
        try (GameDriver driver = game(fault).start()) {
            driver.idle(5);
            assertThat(driver.game().isAlive()).isTrue();
            driver.reset(2);
            driver.idle(5);
        }
        assertThat(new Launches(folder).all()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"refused,within 3 s (Connection refused)", "exits early,exited with code 9 before it listened"})
    void aGameThatNeverListensIsUnavailable(String fault, String message) {
        GameFixture fixture = game(fault)
                .launch(new Launch(
                        FakeGame.command(fault), Map.of(), folder, Duration.ofSeconds(3), Duration.ofSeconds(5)));

        FaultyGames.assertFault(fixture::start, GameException.Fault.UNAVAILABLE, message);
        assertThat(fixture.log()).startsWith("booting");
    }

    @Test
    void cancellingATestEndsTheWaitForAReply() {
        GameFixture fixture = game("silent").timeout(Duration.ofHours(1));
        try (GameDriver driver = fixture.start()) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(fixture::cancel);

            FaultyGames.assertFault(
                    () -> driver.idle(5), GameException.Fault.CANCELLED, "waiting for the answer to 'step' (idle)");
        }
    }
}
