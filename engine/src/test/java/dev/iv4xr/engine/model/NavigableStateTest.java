package dev.iv4xr.engine.model;

import static dev.iv4xr.engine.model.TestModels.on;
import static dev.iv4xr.engine.model.TestModels.partly;
import static dev.iv4xr.engine.model.TestModels.squares;
import static dev.iv4xr.engine.model.TestModels.state;
import static dev.iv4xr.engine.model.TestModels.values;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class NavigableStateTest {
    private static NavigableState ground(int from, int to) {
        return new NavigableState(Valuation.NONE, Valuation.NONE, new TreeSet<>(), squares(from, to), true);
    }

    /** Only R cannot be used. */
    private static boolean fit(NavigableState one, NavigableState other) {
        return one.fits(other, "R"::equals);
    }

    private static NavigableState reaching(NavigableState state, String... ids) {
        return new NavigableState(state.values(), state.altered(), new TreeSet<>(Set.of(ids)), state.squares(), true);
    }

    @Test
    void sceneryMayHaveGoneUnseenOnlyOnTheVerySameGround() {
        NavigableState withRock = reaching(ground(0, 10), "R", "X");
        NavigableState without = reaching(ground(0, 10), "X");

        assertThat(fit(withRock, without)).isTrue();
        assertThat(without.plus(withRock)).isEqualTo(withRock);
        assertThat(fit(withRock, reaching(ground(0, 9), "X"))).isFalse();
        assertThat(fit(reaching(ground(0, 0), "R"), ground(0, 0))).isFalse();
    }

    @Test
    void whatHasAPropertyInTheModelIsNoScenery() {
        NavigableState lamp =
                new NavigableState(values("R+"), Valuation.NONE, new TreeSet<>(Set.of("R")), squares(0, 10), true);

        assertThat(fit(lamp, ground(0, 10))).isFalse();
    }

    @Test
    void statesFitIfTheSameIsAlteredAndNoValueConflicts() {
        assertThat(fit(state("a+ A+"), state("a+ B-"))).isTrue();
        assertThat(fit(state("a+ A+"), state("a+ A-"))).isFalse();
        assertThat(fit(state("a+ A+"), state("A+"))).isFalse();
    }

    @Test
    void completeStatesNeedTheSameReachAndNineTenthsOfTheGround() {
        assertThat(fit(ground(0, 10), reaching(ground(0, 10), "X"))).isFalse();
        assertThat(fit(ground(0, 10), ground(0, 9))).isTrue();
        assertThat(fit(ground(0, 10), ground(2, 12))).isFalse();
        assertThat(fit(ground(0, 8), ground(0, 10))).isFalse();
    }

    @Test
    void aGlimpseNeedsOnlyOneSquareInCommonIfItHasAny() {
        assertThat(fit(ground(0, 10), partly(ground(9, 20)))).isTrue();
        assertThat(fit(ground(0, 10), partly(ground(10, 20)))).isFalse();
        assertThat(fit(ground(0, 10), partly(ground(0, 0)))).isTrue();
        assertThat(fit(partly(ground(0, 0)), ground(0, 10))).isTrue();
    }

    @Test
    void glimpsesAddUpButACompleteLookSettlesTheGround() {
        NavigableState one = partly(state("A+ | X"));

        assertThat(one.plus(partly(state("B- | Y")))).isEqualTo(partly(state("A+ B- | X Y")));
        assertThat(one.plus(state("B- | Y"))).isEqualTo(state("A+ B- | Y"));
        assertThat(state("B- | Y").plus(one)).isEqualTo(state("A+ B- | Y"));
    }

    @Test
    void whatIsAlteredIsKnownEvenOutOfSight() {
        NavigableState state = new NavigableState(values("A-"), values("a+"), new TreeSet<>(), Set.of(), true);

        assertThat(state.get(on("a"))).isEqualTo(true);
        assertThat(state.get(on("A"))).isEqualTo(false);
        assertThat(state.without(Set.of(on("a"))).get(on("a"))).isNull();
    }
}
