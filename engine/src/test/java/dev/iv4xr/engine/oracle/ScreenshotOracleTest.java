package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ScreenshotOracleTest {
    private static final byte[] APPROVED = {1};
    private static final ScreenshotOracle.Baseline BASELINE = (png, keep) -> {
        keep.accept(new Event.Picture("", "shot.png", png));
        return Arrays.equals(png, APPROVED)
                ? Optional.empty()
                : Optional.of(ScreenshotOracle.Mismatch.of("it differs"));
    };

    private final DoorGame game = new DoorGame("######\n#@a.A#\n######", "a:A");
    private final RecordingOracleContext context = new RecordingOracleContext();

    @Test
    void itComparesEachTimeThatTheConditionComesTrue() {
        context.screenshot = Optional.of(APPROVED);
        ManualAgent agent = context.watch(game, new ScreenshotOracle(RecordingOracleContext.isOpen("A"), BASELINE));
        assertThat(context.idle).isEqualTo("`condition` never came true");

        agent.use("a");
        agent.idle(1);
        context.screenshot = Optional.of(new byte[] {2});
        agent.use("a");
        agent.use("a");
        agent.end(true);

        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("o: passed", "o: failed: o: it differs");
        assertThat(context.pictures).hasSize(2);
    }

    @Test
    void withNoConditionItComparesAtAWholeEnd() {
        context.screenshot = Optional.of(APPROVED);
        ManualAgent agent = context.watch(game, new ScreenshotOracle(null, BASELINE));
        agent.use("a");
        agent.end(false);
        assertThat(context.applied).isFalse();
        assertThat(context.idle).isEqualTo("no sequence ran to its end");

        agent.end(true);
        assertThat(game.agentEvents(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void aMissingScreenshotIsNoPass() {
        context.watch(game, new ScreenshotOracle(null, BASELINE)).end(true);

        assertThat(context.messages()).containsExactly("o: the game gave no screenshot");
    }
}
