package dev.iv4xr.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.GameFixture;
import dev.iv4xr.testkit.Needs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The virtual clock, seeds, resets and screenshots. */
@Needs("chromium")
class LockStepTest {
    private static final GameFixture FIXTURE =
            Pages.page("clock.html").option("read", Map.of("state", "window.banner && state"));
    private static GameDriver game;

    @BeforeAll
    static void start() {
        game = FIXTURE.start();
    }

    @AfterAll
    static void stop() {
        game.close();
    }

    @BeforeEach
    void reset() {
        game.reset(1);
    }

    private static Object state(String name) {
        return ((Map<?, ?>) Pages.world(game, "state")).get(name);
    }

    @Test
    void framesTimersAndAnimationsRunOnlyInSteps() {
        double frames = (Double) state("frames");
        double ticks = (Double) state("ticks");
        assertThat(state("faded")).isNull();

        game.step(Command.IDLE, 10);

        assertThat(game.view().time()).isEqualTo(1.0);
        assertThat(state("frames")).isEqualTo(frames + 60);
        assertThat(state("ticks")).isEqualTo(ticks + 4);
        assertThat(state("faded")).isEqualTo(true);
    }

    @Test
    void aStepReportsEachOfItsFramesAndTheHeap() {
        game.step(Command.IDLE, 2);

        assertThat(game.session().frames().millis()).hasSize(12);
        assertThat(game.session().frames().cpuOnly()).isTrue();
        assertThat(game.session().frames().memory().orElseThrow()).isPositive();
    }

    @Test
    void aSeedDecidesRandomnessAndTheDate() {
        Object first = state("dice");
        game.reset(2);
        assertThat(state("dice").toString().split(",")[0])
                .isNotEqualTo(first.toString().split(",")[0]);
        game.reset(1);
        assertThat(state("dice")).isEqualTo(first);
    }

    @Test
    void aLoopThatDrawsMillionsOfTimesIsSeededAndNoHang() {
        game.press("w");
        Object first = state("noise");
        game.reset(1);
        game.press("w");
        assertThat(state("noise")).isEqualTo(first).isInstanceOf(Double.class);
    }

    @Test
    void aResetForgetsAllThatThePageHasStored() {
        game.reset(1);

        assertThat(state("visits")).isEqualTo(1.0);
        assertThat(state("cookie")).isEqualTo("");
    }

    @Test
    void loadingTakesNoGameTimeAndABusyWaitEnds() {
        game.press("s");
        game.press("d");

        assertThat((Double) state("loadMillis")).isLessThan(17);
        assertThat(state("waited")).isEqualTo(true);
    }

    @Test
    void aScreenshotShowsWhatWasNotDrawnAndTakesNoTime() throws IOException {
        game.press("a");
        Object frames = state("frames");

        BufferedImage picture = ImageIO.read(
                new ByteArrayInputStream(game.session().screenshot("player").orElseThrow()));

        assertThat(picture.getRGB(400, 300)).isEqualTo(0xff00ff00);
        game.observe();
        assertThat(state("frames")).isEqualTo(frames);
    }

    @Test
    void playGoesOnInThePageThatThisOneOpens() {
        game.idle(2);
        game.press("e");

        assertThat(game.view().scene()).isEqualTo("widgets.html");
        assertThat(game.view().time()).isCloseTo(0.3, within(1e-6));
        assertThat(game.click("start")).isEqualTo(Outcome.DONE);
    }

    @Test
    void theErrorsOfWorkersAreLogged() {
        List<String> errors = List.of(
                "Uncaught exception, Error: thrown in a worker", "Uncaught (in promise) Error: rejected in a worker");

        game.press("x");
        // A worker runs in real time.
        for (int cycle = 0; cycle < 5000 && !FIXTURE.log().containsAll(errors); cycle++) {
            game.idle(1);
        }

        assertThat(FIXTURE.log()).containsAll(errors);
    }
}
