package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Scene.BODY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class HeadwayTest {
    private final Scene scene = new Scene(Vec3.ZERO);
    private final ProgressMonitor progress = new ProgressMonitor(scene.belief, BODY);

    /** Notes one length, and 1.5 seconds later another. */
    private boolean stallsBetween(ProgressMonitor judge, double first, double second) {
        judge.restart();
        judge.note(first);
        scene.pass(12);
        judge.note(second);
        return judge.isStalled();
    }

    @Test
    void itStallsAfterASecondAndAHalf() {
        scene.pass(11);
        assertThat(progress.isStalled()).isFalse();
        scene.tick();
        assertThat(progress.isStalled()).isTrue();
    }

    @Test
    void aGameWithLongCyclesGetsFourOfThem() {
        scene.pass(5);
        scene.cycleTime = 10;
        ProgressMonitor late = new ProgressMonitor(scene.belief, BODY);
        scene.pass(3);
        assertThat(late.isStalled()).isFalse();
        scene.tick();
        assertThat(late.isStalled()).isTrue();
    }

    @Test
    void onlyMoreThanABodysRadiusIsHeadway() {
        assertThat(stallsBetween(progress, 9, 8.75)).isTrue();
        assertThat(stallsBetween(progress, 9, 8.7)).isFalse();
    }

    @Test
    void aSlowBodyNeedsAQuarterOfWhatItCanWalk() {
        ProgressMonitor slow = new ProgressMonitor(scene.belief, new Body(0.25, 2, 1.5, 10, 1, 0.4, 0.02));

        assertThat(stallsBetween(slow, 9, 8.86)).isTrue();
        assertThat(stallsBetween(slow, 9, 8.84)).isFalse();
    }

    @Test
    void stallsAddUpUntilTheAgentIsNearerThanEver() {
        progress.note(9);
        scene.pass(12);
        assertThat(progress.forgive()).isEqualTo(1);
        assertThat(progress.isStalled()).isFalse();
        progress.note(12);
        progress.note(8.75);
        assertThat(progress.forgive()).isEqualTo(2);
        progress.note(8);
        assertThat(progress.forgive()).isEqualTo(1);
    }

    @Test
    void afterADetourHeadwayCountsFromItsLength() {
        progress.forgive();
        progress.note(9);
        progress.shift(5);
        scene.pass(12);
        progress.note(14);
        assertThat(progress.isStalled()).isTrue();
        progress.note(13);
        assertThat(progress.isStalled()).isFalse();
        assertThat(progress.forgive()).isEqualTo(1);
    }
}
