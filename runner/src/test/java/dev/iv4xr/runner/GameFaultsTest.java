package dev.iv4xr.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.socket.fakes.FakeGame;
import dev.iv4xr.socket.fakes.Launches;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how the runner judges and replaces a faulty game. Each connector's own tests cover the other faults. */
class GameFaultsTest {
    private static final String TESTS = """
            tests:
              - {name: first, goal: {wait: {cycles: 5}}}
              - {name: second, goal: {wait: {cycles: 5}}}
            """;

    @TempDir
    Path folder;

    @AfterEach
    void nothingIsLeft() throws IOException {
        assertThat(new Launches(folder).left()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            socket       | silent     | hang  | did not answer 'step' (idle) within 2 s
            socket       | garbage    | crash | answer to 'step' (idle) is wrong: it is not JSON
            socket       | exit       | crash | exited with code 7 instead of answering 'step' (idle)
            lab-recruits | exit       | crash | exited with code 7 instead of answering DONOTHING
            """)
    void aFaultInMidTestFailsThatTestAndTheNextGetsANewGame(String connector, String fault, String kind, String message)
            throws IOException {
        SpecRun run = SpecRun.spec(folder, FakeGame.sut(connector, fault, "") + TESTS);

        assertThat(run.verdict(0)).startsWith(kind + ": ").contains(message);
        assertThat(run.verdict(1)).isEqualTo("passed");
        assertThat(run.status(0)).isEqualTo("failed");
        assertThat(run.messages()).contains("log:   about to misbehave").doesNotContain("\u001B");
        assertThat(run.log(0)).contains("booting");
        assertThat(new Launches(folder).all()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"twice, a reply too many", "garbage after, it is not JSON: '<html>'"})
    void aLineTooManyIsNotLostOnAnOracleThatReadsTheLog(String fault, String message) throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", fault, "")
                        + "tests: [{name: t, oracles: [suspicious-text], goal: {wait: {cycles: 5}}}]");

        assertThat(run.verdict(0)).startsWith("crash: ").contains(message);
    }

    @ParameterizedTest
    @CsvSource({"socket,late", "lab-recruits,slow"})
    void aGameThatIsLateOrSlowWithinTheLimitsPassesAndIsUsedAgain(String connector, String fault) throws IOException {
        SpecRun run = SpecRun.spec(folder, FakeGame.sut(connector, fault, "") + TESTS);

        assertThat(run.statuses()).as(run.messages()).containsOnly("passed");
        assertThat(new Launches(folder).all()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"refused,within 3 s (Connection refused)", "exits early,exited with code 9 before it listened"})
    void aGameThatNeverListensIsAnErrorOfTheEnvironment(String fault, String message) throws IOException {
        SpecRun run = SpecRun.spec(folder, FakeGame.sut("socket", fault, "ready-timeout: 3s") + TESTS);

        assertThat(run.verdict(0)).startsWith("environment: ").contains(message);
        assertThat(run.failure(0).log().get(0)).isEqualTo("booting");
        assertThat(run.verdict(1)).isEqualTo("passed");
        assertThat(run.status(0)).isEqualTo("error");
    }

    @Test
    void aGameThatNeverStartsIsTriedThreeTimes() throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", "always exits early", "")
                        + "tests: [{name: a, goal: {wait: {until: true}}}, {name: b, goal: {wait: {until: true}}}, {name: c, goal: {wait: {until: true}}}, {name: d, goal: {wait: {until: true}}}]");

        assertThat(run.verdict(3)).contains("not tried again after 3 failed starts: the game exited with code 9");
        assertThat(new Launches(folder).all()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "must-fail: {wait: {cycles: 5}}",
                "first-of: [wait: {cycles: 5}, succeed]",
                "retry: {wait: {cycles: 5}}"
            })
    void noGoalGetsPastACrash(String goal) throws IOException {
        SpecRun run =
                SpecRun.spec(folder, FakeGame.sut("socket", "exit", "") + "tests: [{name: t, goal: {" + goal + "}}]");

        assertThat(run.verdict(0)).startsWith("crash: ");
    }

    @Test
    void theTimeoutOfATestCutsShortTheWaitForAReply() throws IOException {
        SpecRun run = SpecRun.spec(
                folder,
                FakeGame.sut("socket", "silent", "").replace("timeout: 2s", "timeout: 1h")
                        + "tests: [{name: t, timeout: 1s, goal: {wait: {cycles: 5}}}]");

        assertThat(run.verdict(0)).startsWith("timeout: ").contains("waiting for the answer to 'step' (idle)");
    }

    @Test
    void aGameThatDiesAfterItsLastReplyFailsTheTestAndItsSharedWorldIsMissed() throws IOException {
        SpecRun run = SpecRun.spec(
                folder, FakeGame.sut("socket", "dies after", "") + "  fresh: false\n" + TESTS.replace("5", "2"));

        assertThat(run.verdict(0)).startsWith("crash: after the last cycle, the game exited with code 5");
        assertThat(run.result(1).warnings().toString()).contains("does not have the world of the tests before it");
    }

    @Test
    void aMistakeInOneTestSparesTheSharedWorld() throws IOException {
        SpecRun run = SpecRun.spec(folder, FakeGame.sut("socket", "none", "") + """
                  fresh: false
                tests:
                  - {name: a, goal: {wait: {cycles: 5}}}
                  - {name: b, goal: {act: typo}}
                  - {name: c, goal: {assert: world.time > 0.4}}
                """);

        assertThat(run.statuses()).containsExactly("passed", "error", "passed");
    }
}
