package dev.iv4xr.engine.solver;

import static dev.iv4xr.engine.solver.SolverTestSupport.after;
import static dev.iv4xr.engine.solver.SolverTestSupport.bits;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObservedVariableTest {
    private final ObservedVariable door = new ObservedVariable();
    private long uses;

    /** Records a sighting after one more use, with these switches on. */
    private boolean see(Object value, int... on) {
        return door.note(after(on), uses++, value, false);
    }

    @Test
    void nothingIsKnownBeforeTheFirstSighting() {
        assertThat(door.latest()).isNull();
        assertThat(door.predict(after())).isNull();
        assertThat(door.since(after(1))).isEqualTo(bits());
        assertThat(door.hasOnlyBeen("shut")).isFalse();
    }

    @Test
    void aChangeAcrossOneUseIsItsLink() {
        see("shut");
        see("shut", 1);
        assertThat(door.hasOnlyBeen("shut")).isTrue();
        assertThat(door.link(2)).isEmpty();
        see("open", 1, 2);

        assertThat(door.link(1)).contains(false);
        assertThat(door.link(2)).contains(true);
        assertThat(door.link(3)).isEmpty();
        assertThat(door.causes()).isEqualTo(bits(2));
        assertThat(door.predict(after(2))).isEqualTo("open");
        assertThat(door.predict(after(1))).isEqualTo("shut");
        assertThat(door.predict(after(3))).isNull();
        assertThat(door.latest()).isEqualTo("open");
        assertThat(door.since(after(2, 3))).isEqualTo(bits(1, 3));
        assertThat(door.hasOnlyBeen("shut")).isFalse();
    }

    @Test
    void clearingOneOfTwoSuspectsConvictsTheOther() {
        see("shut");
        uses++;
        see("open", 1, 2);
        assertThat(door.suspects()).isEqualTo(bits(1, 2));
        assertThat(door.causes()).isEqualTo(bits());

        see("open", 1);
        assertThat(door.suspects()).isEqualTo(bits(1));
        assertThat(door.causes()).isEqualTo(bits(1));
    }

    @Test
    void onlyWhatWasNotForeseenIsNews() {
        assertThat(see("shut")).isTrue();
        assertThat(door.note(after(), 0, "shut", false)).isFalse();
        assertThat(see("open", 1)).isTrue();
        assertThat(see("shut")).isFalse();
    }

    @Test
    void aLateEffectReplacesWhatWasFirstSeen() {
        see("shut");
        see("shut", 1);
        assertThat(door.link(1)).contains(false);

        assertThat(door.note(after(1), 1, "open", true)).isTrue();
        assertThat(door.isRegular()).isTrue();
        assertThat(door.causes()).isEqualTo(bits(1));
    }

    @Test
    void aFlickerLeavesNoSuspectAndNoSecondValue() {
        see("shut");
        see("ajar", 1);
        door.note(after(1), 1, "shut", true);

        assertThat(door.suspects().isEmpty()).isTrue();
        assertThat(door.isErratic()).isTrue();
        see("open", 1, 2);
        see("ajar", 1, 2, 3);
        assertThat(door.suspects()).isEqualTo(bits(2, 3));
    }

    @Test
    void whatHasChangedByItselfHasNoCertainCause() {
        see("shut");
        see("shut", 1);
        door.note(after(1), 1, "open", false);

        assertThat(door.causes()).isEqualTo(bits());
        assertThat(door.suspects()).isEqualTo(bits(1));
    }

    @Test
    void aDoorThatNeedsTwoSwitchesGoesByWhatWasSeen() {
        see("shut");
        see("shut", 1);
        see("open", 1, 2);
        see("shut", 2);

        assertThat(door.isRegular()).isFalse();
        assertThat(door.link(1)).isEmpty();
        assertThat(door.causes()).isEqualTo(bits(1, 2));
        assertThat(door.predict(after(1, 2, 3))).isEqualTo("open");
        assertThat(door.predict(after(1))).isEqualTo("shut");
        assertThat(door.predict(after())).isEqualTo("shut");
    }

    @Test
    void withThreeValuesOnlyAChangeAcrossOneUseIsCertain() {
        see("black");
        see("black", 4);
        see("red", 4, 1);
        uses++;
        see("white", 4, 1, 2, 3);

        assertThat(door.isRegular()).isFalse();
        assertThat(door.causes()).isEqualTo(bits(1));
        assertThat(door.suspects()).isEqualTo(bits(1, 2, 3));
        assertThat(door.predict(after(2))).isNull();
    }

    @Test
    void pastSixSuspectsItIsTakenToStayAsItIs() {
        see(0);
        for (int count = 1; count <= 6; count++) {
            see(count, IntStream.rangeClosed(1, count).toArray());
        }
        assertThat(door.predict(after(1))).isEqualTo(1);

        see(7, 1, 2, 3, 4, 5, 6, 7);
        assertThat(door.predict(after(1))).isEqualTo(7);
    }

    @Test
    void recallGivesTheLatestSightingThatIsAlike() {
        see("first");
        see("second", 2);
        see("third", 1, 2);

        assertThat(door.recall(after(), bits(1))).isEqualTo("second");
        assertThat(door.recall(after(), bits(1, 2))).isEqualTo("first");
        assertThat(door.recall(after(1), bits(1, 2))).isNull();
    }

    @Test
    void aFirstChangeAfterForgettingIsErraticOnlyIfTheUsesCannotExplainIt() {
        for (boolean usedSince : List.of(true, false)) {
            ObservedVariable door = new ObservedVariable();
            door.note(SolverTestSupport.after(), 0, "shut", true);
            door.forgetBefore(2);
            door.note(usedSince ? SolverTestSupport.after(1, 2) : SolverTestSupport.after(), 2, "open", true);

            assertThat(door.isErratic()).isEqualTo(!usedSince);
        }
    }
}
