package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LikenessTest {
    private static final byte[] APPROVED = {1};
    private static final ScreenshotOracle.Baseline BASELINE = (png, keep) -> {
        keep.accept(new Event.Picture("", "shot.png", png));
        return Arrays.equals(png, APPROVED) ? Optional.empty() : Optional.of("it differs");
    };

    private final DoorGame game = new DoorGame("######\n#@a.A#\n######", "a:A");
    private final Court court = new Court();

    @Test
    void itComparesEachTimeThatTheConditionComesTrue() {
        court.screenshot = Optional.of(APPROVED);
        Puppet puppet = court.watch(game, new ScreenshotOracle(Court.isOpen("A"), BASELINE));
        assertThat(court.idle).isEqualTo("`condition` never came true");

        puppet.use("a");
        puppet.idle(1);
        court.screenshot = Optional.of(new byte[] {2});
        puppet.use("a");
        puppet.use("a");
        puppet.end(true);

        assertThat(game.happenings(Event.Kind.VERDICT)).containsExactly("o: passed", "o: failed: o: it differs");
        assertThat(court.pictures).hasSize(2);
    }

    @Test
    void withNoConditionItComparesAtAWholeEnd() {
        court.screenshot = Optional.of(APPROVED);
        Puppet puppet = court.watch(game, new ScreenshotOracle(null, BASELINE));
        puppet.use("a");
        puppet.end(false);
        assertThat(court.applied).isFalse();
        assertThat(court.idle).isEqualTo("no sequence ran to its end");

        puppet.end(true);
        assertThat(game.happenings(Event.Kind.VERDICT)).containsExactly("o: passed");
    }

    @Test
    void aMissingScreenshotIsNoPass() {
        court.watch(game, new ScreenshotOracle(null, BASELINE)).end(true);

        assertThat(court.messages()).containsExactly("o: the game gave no screenshot");
    }
}
