package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.Scene.BODY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Body;
import dev.iv4xr.engine.world.Vec3;
import org.junit.jupiter.api.Test;

class HeadwayTest {
    private final Scene scene = new Scene(Vec3.ZERO);
    private final Headway headway = new Headway(scene.belief, BODY);

    /** Notes one length, and 1.5 seconds later another. */
    private boolean stallsBetween(Headway judge, double first, double second) {
        judge.restart();
        judge.note(first);
        scene.pass(12);
        judge.note(second);
        return judge.isStalled();
    }

    @Test
    void itStallsAfterASecondAndAHalf() {
        scene.pass(11);
        assertThat(headway.isStalled()).isFalse();
        scene.tick();
        assertThat(headway.isStalled()).isTrue();
    }

    @Test
    void aGameWithLongCyclesGetsFourOfThem() {
        scene.pass(5);
        scene.cycleTime = 10;
        Headway late = new Headway(scene.belief, BODY);
        scene.pass(3);
        assertThat(late.isStalled()).isFalse();
        scene.tick();
        assertThat(late.isStalled()).isTrue();
    }

    @Test
    void onlyMoreThanABodysRadiusIsHeadway() {
        assertThat(stallsBetween(headway, 9, 8.75)).isTrue();
        assertThat(stallsBetween(headway, 9, 8.7)).isFalse();
    }

    @Test
    void aSlowBodyNeedsAQuarterOfWhatItCanWalk() {
        Headway slow = new Headway(scene.belief, new Body(0.25, 2, 1.5, 10, 1, 0.4, 0.02));

        assertThat(stallsBetween(slow, 9, 8.86)).isTrue();
        assertThat(stallsBetween(slow, 9, 8.84)).isFalse();
    }

    @Test
    void stallsAddUpUntilTheAgentIsNearerThanEver() {
        headway.note(9);
        scene.pass(12);
        assertThat(headway.forgive()).isEqualTo(1);
        assertThat(headway.isStalled()).isFalse();
        headway.note(12);
        headway.note(8.75);
        assertThat(headway.forgive()).isEqualTo(2);
        headway.note(8);
        assertThat(headway.forgive()).isEqualTo(1);
    }

    @Test
    void afterADetourHeadwayCountsFromItsLength() {
        headway.forgive();
        headway.note(9);
        headway.shift(5);
        scene.pass(12);
        headway.note(14);
        assertThat(headway.isStalled()).isTrue();
        headway.note(13);
        assertThat(headway.isStalled()).isFalse();
        assertThat(headway.forgive()).isEqualTo(1);
    }
}
