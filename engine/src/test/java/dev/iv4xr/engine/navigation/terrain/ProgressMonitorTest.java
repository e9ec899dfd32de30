package dev.iv4xr.engine.navigation.terrain;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.navigation.ScriptedView;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class ProgressMonitorTest {
    private final ScriptedView view = new ScriptedView(Vec3.ZERO);
    private final ProgressMonitor progress = new ProgressMonitor(view.belief, BODY);

    /** Records one remaining length, and another 1.5 seconds later. */
    private boolean stallsBetween(ProgressMonitor judge, double first, double second) {
        judge.restart();
        judge.note(first);
        view.pass(12);
        judge.note(second);
        return judge.isStalled();
    }

    @Test
    void itStallsAfterASecondAndAHalf() {
        view.pass(11);
        assertThat(progress.isStalled()).isFalse();
        view.tick();
        assertThat(progress.isStalled()).isTrue();
    }

    @Test
    void aGameWithLongCyclesGetsFourOfThem() {
        view.pass(5);
        view.cycleTime = 10;
        ProgressMonitor late = new ProgressMonitor(view.belief, BODY);
        view.pass(3);
        assertThat(late.isStalled()).isFalse();
        view.tick();
        assertThat(late.isStalled()).isTrue();
    }

    @Test
    void onlyMoreThanABodysRadiusIsProgress() {
        assertThat(stallsBetween(progress, 9, 8.75)).isTrue();
        assertThat(stallsBetween(progress, 9, 8.7)).isFalse();
    }

    @Test
    void aSlowBodyNeedsAQuarterOfWhatItCanWalk() {
        ProgressMonitor slow = new ProgressMonitor(view.belief, new Body(0.25, 2, 1.5, 10, 1, 0.4, 0.02));

        assertThat(stallsBetween(slow, 9, 8.86)).isTrue();
        assertThat(stallsBetween(slow, 9, 8.84)).isFalse();
    }

    @Test
    void stallsAddUpUntilTheAgentIsNearerThanEver() {
        progress.note(9);
        view.pass(12);
        assertThat(progress.countStall()).isEqualTo(1);
        assertThat(progress.isStalled()).isFalse();
        progress.note(12);
        progress.note(8.75);
        assertThat(progress.countStall()).isEqualTo(2);
        progress.note(8);
        assertThat(progress.countStall()).isEqualTo(1);
    }

    @Test
    void afterADetourProgressCountsFromItsLength() {
        progress.countStall();
        progress.note(9);
        progress.shift(5);
        view.pass(12);
        progress.note(14);
        assertThat(progress.isStalled()).isTrue();
        progress.note(13);
        assertThat(progress.isStalled()).isFalse();
        assertThat(progress.countStall()).isEqualTo(1);
    }
}
