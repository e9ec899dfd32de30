package dev.iv4xr.engine.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.model.Chart;
import dev.iv4xr.engine.model.Charts;
import dev.iv4xr.engine.model.Deed;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.Transition;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AgendaTest {
    private static final Deed A = new Deed.Use("a");
    private static final Deed B = new Deed.Use("b");
    private static final Deed C = new Deed.Use("c");
    private static final Deed PUSH = new Deed.Push("A");

    private Agenda agenda;

    /** All its states have been looked round. */
    private void over(Chart chart) {
        agenda = new Agenda(new StateModel(chart), new Ground(new Coverage()));
        IntStream.range(0, chart.states().size()).forEach(agenda::noteSurveyed);
    }

    private void tried(int state, Deed... deeds) {
        Stream.of(deeds).forEach(deed -> agenda.noteTried(new Transition.Move(state, deed)));
    }

    /** As "deed in state via first", or "nothing". */
    private String next(String explorer, int state, boolean mayRestart) {
        Agenda.Aim aim = agenda.claim(explorer, state, deed -> 0, mayRestart);
        return aim == null
                ? "nothing"
                : (aim.deed() == null ? "roam" : aim.deed().entity()) + " in " + aim.state()
                        + (aim.first() == null ? "" : " via " + aim.first().entity())
                        + (aim.anew() ? " anew" : "");
    }

    private String next(int state) {
        return next("me", state, false);
    }

    @Test
    void ofUntriedDeedsTheNearestComesFirst() {
        over(Charts.of("").offering(0, A, B, C).by(""));

        assertThat(agenda.claim("me", 0, deed -> deed.equals(B) ? 0.2 : 0.5, false)
                        .deed())
                .isEqualTo(B);
    }

    @Test
    void itHeadsThroughTheModelForWhatWasNeverTried() {
        over(Charts.of("", "", "")
                .offering(0, A, B)
                .offering(1, B)
                .offering(2, C)
                .by("0a1 1b2"));
        tried(0, A);
        tried(1, B);
        assertThat(next(0)).isEqualTo("c in 2 via a");

        agenda.noteBroken(new Transition.Move(1, B));
        assertThat(next(0)).isEqualTo("b in 0");
        tried(0, B);
        assertThat(next(0)).isEqualTo("nothing");
    }

    @Test
    void ofTwoUntriedDeedsItHeadsForTheOneFewerActionsAway() {
        over(Charts.of("", "").offering(0, A, B).offering(1, C).by("0a1"));
        tried(0, A);

        assertThat(agenda.claim("me", 0, deed -> 0.9, false).deed()).isEqualTo(B);
    }

    @Test
    void aDeedComesSoonerWhereTheDoorsStandOtherwiseThanWhenItWasTried() {
        over(Charts.of("a- A-", "a+ A- X", "a+ A+")
                .offering(1, B, C)
                .offering(2, B)
                .by("1c2"));
        tried(0, B);
        tried(1, C);

        assertThat(next(1)).isEqualTo("b in 2 via c");
        assertThat(agenda.noteTried(new Transition.Move(1, B))).isEqualTo(2);
        assertThat(agenda.noteTried(new Transition.Move(2, B))).isOne();
    }

    @Test
    void whatAnEarlierRunTriedComesAfterWhatNoneHas() {
        over(Charts.of("").offering(0, A, B).by("0a0"));

        assertThat(next(0)).isEqualTo("b in 0");
    }

    @Test
    void aStateOfAnEarlierRunIsLookedRoundFirstIfIncompleteAndOtherwiseLate() {
        Chart chart = Charts.of("", "")
                .and(Charts.partly(Charts.state("")))
                .offering(0, A, B, C)
                .by("0a1 0b2");
        agenda = new Agenda(new StateModel(chart), new Ground(new Coverage()));
        assertThat(agenda.noteSurveyed(0)).isTrue();
        assertThat(agenda.noteSurveyed(0)).isFalse();
        tried(0, A, B);
        tried(1, C);
        assertThat(next(0)).isEqualTo("roam in 2 via b");

        agenda.noteSurveyed(2);
        assertThat(next(0)).isEqualTo("roam in 1 via a");
    }

    @Test
    void aQuarterOfTheCyclesGoToPushingWhileInteractionsAreLeft() {
        over(Charts.of("A-", "A+").offering(0, A, PUSH).by(""));
        tried(1, A);
        agenda.spend(75, false);
        agenda.spend(25, true);
        assertThat(next(0)).isEqualTo("A in 0");

        agenda.spend(1, true);
        assertThat(next(0)).isEqualTo("a in 0");
        tried(0, A);
        assertThat(next(0)).isEqualTo("A in 0");
    }

    @Test
    void aPushIsNewAgainOnlyOnceTheThingHasChanged() {
        over(Charts.of("A-", "a+ A-", "A+").offering(1, PUSH).offering(2, PUSH).by(""));
        tried(0, PUSH);

        assertThat(next(1)).isEqualTo("nothing");
        assertThat(next(2)).isEqualTo("A in 2");
    }

    @Test
    void groundIsWalkedAfterPushesAndOnlyWhereThereIsRoom() {
        over(Charts.of("| U V W X Y", "| U V W X").offering(0, PUSH).by(""));
        assertThat(next(0)).isEqualTo("A in 0");

        tried(0, PUSH);
        assertThat(next(0)).isEqualTo("roam in 0");
        assertThat(next("you", 0, false)).isEqualTo("roam in 0");
        assertThat(next(1)).isEqualTo("nothing");
    }

    @Test
    void aFreshWorldIsTakenOnlyIfItIsAllowedAndMuchBetter() {
        over(Charts.of("A-", "A+", "a+ A+").offering(0, A).offering(1, B).by(""));
        tried(0, B);
        assertThat(next("me", 1, true)).isEqualTo("b in 1");

        tried(2, B);
        assertThat(next("me", 1, true)).isEqualTo("a in 0 anew");
        assertThat(agenda.hasWorkFromStart()).isTrue();
        assertThat(next("me", 1, false)).isEqualTo("b in 1");

        agenda.bar(A);
        assertThat(agenda.hasWorkFromStart()).isFalse();
        assertThat(next("me", 1, true)).isEqualTo("b in 1");
    }

    @Test
    void noExplorerHeadsForWhatAnotherIsAboutToTry() {
        over(Charts.of("", "", "").offering(0, A).offering(1, A).by(""));
        assertThat(next(0)).isEqualTo("a in 0");
        assertThat(next("you", 1, false)).isEqualTo("nothing");

        tried(2, A);
        assertThat(next("you", 0, false)).isEqualTo("nothing");
        assertThat(next("you", 1, false)).isEqualTo("a in 1");
        agenda.release("me", false);
        assertThat(next("you", 0, false)).isEqualTo("a in 0");
    }

    @Test
    void anAimIsDroppedAfterTwoSequencesCameToGriefOnTheWay() {
        over(Charts.of("").offering(0, A, B).by(""));
        for (boolean failed : new boolean[] {true, false, true}) {
            assertThat(next(0)).isEqualTo("a in 0");
            agenda.release("me", failed);
        }

        assertThat(next(0)).isEqualTo("b in 0");
    }
}
