package dev.iv4xr.labrecruits.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.FaultyGames;
import dev.iv4xr.socket.fakes.Launches;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LabRecruitsFaultsTest {
    @TempDir
    Path folder;

    @AfterEach
    void nothingIsLeft() throws IOException {
        assertThat(new Launches(folder).left()).isEmpty();
    }

    private GameFixture game(String fault) {
        return FaultyGames.fixture(new LabRecruitsConnector(), folder, fault).option("level", FakeGame.LEVEL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            silent      | HANG  | did not answer DONOTHING for 'agent1' within 2 s; Lab Recruits answers errors with silence
            half        | HANG  | only part of its answer to DONOTHING for 'agent1'
            garbage     | CRASH | answer to DONOTHING for 'agent1' is wrong: it is not JSON
            endless     | CRASH | past the limit of 64 MB
            wrong type  | CRASH | agent.position.x must be a number
            nan         | CRASH | agent.position.x must be a finite number
            twice       | CRASH | a reply too many, before DONOTHING
            twice, late | CRASH | a reply too many
            close       | CRASH | closed the connection instead of answering DONOTHING
            exit        | CRASH | exited with code 7 instead of answering DONOTHING
            """)
    void aFaultInMidTestIsNamedAndTheGamesOutputIsLogged(String fault, GameException.Fault kind, String message) {
        GameFixture fixture = game(fault);
        try (GameDriver driver = fixture.start()) {
            FaultyGames.assertFault(() -> driver.idle(50), kind, message);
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
}
