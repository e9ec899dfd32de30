package dev.iv4xr.scriptless.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.model.ExplorerAction;
import dev.iv4xr.engine.model.ModelSnapshot;
import dev.iv4xr.engine.model.ModelTransition;
import dev.iv4xr.engine.model.StateModel;
import dev.iv4xr.engine.model.TestModels;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UntriedActionsTest {
    private static final ExplorerAction A = new ExplorerAction.Use("a");
    private static final ExplorerAction B = new ExplorerAction.Use("b");
    private static final ExplorerAction C = new ExplorerAction.Use("c");
    private static final ExplorerAction PUSH = new ExplorerAction.Push("A");

    private UntriedActions untried;

    /** Starts from a model whose states have all been inspected. */
    private void over(ModelSnapshot snapshot) {
        untried = new UntriedActions(
                new StateModel(snapshot), new ExploredGround(new GameCoverage()), new ExploredScreens());
        IntStream.range(0, snapshot.states().size()).forEach(untried::noteInspected);
    }

    private void tried(int state, ExplorerAction... actions) {
        Stream.of(actions).forEach(action -> untried.noteTried(new ModelTransition.Move(state, action)));
    }

    /** The next target, as "action in state via first", or "nothing". */
    private String next(String explorer, int state, boolean mayRestart) {
        UntriedActions.Target target = untried.claim(explorer, state, action -> 0, mayRestart);
        return target == null
                ? "nothing"
                : (target.action() == null ? "roam" : target.action().entity()) + " in " + target.state()
                        + (target.first() == null
                                ? ""
                                : " via " + target.first().entity())
                        + (target.needsRestart() ? " anew" : "");
    }

    private String next(int state) {
        return next("me", state, false);
    }

    @Test
    void ofUntriedActionsTheNearestComesFirst() {
        over(TestModels.of("").offering(0, A, B, C).by(""));

        assertThat(untried.claim("me", 0, action -> action.equals(B) ? 0.2 : 0.5, false)
                        .action())
                .isEqualTo(B);
    }

    @Test
    void itHeadsThroughTheModelForWhatWasNeverTried() {
        over(TestModels.of("", "", "")
                .offering(0, A, B)
                .offering(1, B)
                .offering(2, C)
                .by("0a1 1b2"));
        tried(0, A);
        tried(1, B);
        assertThat(next(0)).isEqualTo("c in 2 via a");

        untried.noteBroken(new ModelTransition.Move(1, B));
        assertThat(next(0)).isEqualTo("b in 0");
        tried(0, B);
        assertThat(next(0)).isEqualTo("nothing");
    }

    @Test
    void ofTwoUntriedActionsItHeadsForTheOneFewerActionsAway() {
        over(TestModels.of("", "").offering(0, A, B).offering(1, C).by("0a1"));
        tried(0, A);

        assertThat(untried.claim("me", 0, action -> 0.9, false).action()).isEqualTo(B);
    }

    @Test
    void anActionComesSoonerWhereTheDoorsDifferFromWhenItWasTried() {
        over(TestModels.of("a- A-", "a+ A- X", "a+ A+")
                .offering(1, B, C)
                .offering(2, B)
                .by("1c2"));
        tried(0, B);
        tried(1, C);

        assertThat(next(1)).isEqualTo("b in 2 via c");
        assertThat(untried.noteTried(new ModelTransition.Move(1, B))).isEqualTo(2);
        assertThat(untried.noteTried(new ModelTransition.Move(2, B))).isOne();
    }

    @Test
    void whatAnEarlierRunTriedComesAfterWhatNoneHas() {
        over(TestModels.of("").offering(0, A, B).by("0a0"));

        assertThat(next(0)).isEqualTo("b in 0");
    }

    @Test
    void aStateOfAnEarlierRunIsInspectedFirstIfIncompleteAndOtherwiseLate() {
        ModelSnapshot snapshot = TestModels.of("", "")
                .and(TestModels.partly(TestModels.state("")))
                .offering(0, A, B, C)
                .by("0a1 0b2");
        untried = new UntriedActions(
                new StateModel(snapshot), new ExploredGround(new GameCoverage()), new ExploredScreens());
        assertThat(untried.noteInspected(0)).isTrue();
        assertThat(untried.noteInspected(0)).isFalse();
        tried(0, A, B);
        tried(1, C);
        assertThat(next(0)).isEqualTo("roam in 2 via b");

        untried.noteInspected(2);
        assertThat(next(0)).isEqualTo("roam in 1 via a");
    }

    @Test
    void aQuarterOfTheCyclesGoToPushingWhileInteractionsAreLeft() {
        over(TestModels.of("A-", "A+").offering(0, A, PUSH).by(""));
        tried(1, A);
        untried.spend(75, false);
        untried.spend(25, true);
        assertThat(next(0)).isEqualTo("A in 0");

        untried.spend(1, true);
        assertThat(next(0)).isEqualTo("a in 0");
        tried(0, A);
        assertThat(next(0)).isEqualTo("A in 0");
    }

    @Test
    void aPushIsNewAgainOnlyOnceTheThingHasChanged() {
        over(TestModels.of("A-", "a+ A-", "A+")
                .offering(1, PUSH)
                .offering(2, PUSH)
                .by(""));
        tried(0, PUSH);

        assertThat(next(1)).isEqualTo("nothing");
        assertThat(next(2)).isEqualTo("A in 2");
    }

    @Test
    void groundIsWalkedAfterPushesAndOnlyWhereThereIsRoom() {
        over(TestModels.of("| U V W X Y", "| U V W X").offering(0, PUSH).by(""));
        assertThat(next(0)).isEqualTo("A in 0");

        tried(0, PUSH);
        assertThat(next(0)).isEqualTo("roam in 0");
        assertThat(next("you", 0, false)).isEqualTo("roam in 0");
        assertThat(next(1)).isEqualTo("nothing");
    }

    @Test
    void aFreshWorldIsTakenOnlyIfItIsAllowedAndMuchBetter() {
        over(TestModels.of("A-", "A+", "a+ A+").offering(0, A).offering(1, B).by(""));
        tried(0, B);
        assertThat(next("me", 1, true)).isEqualTo("b in 1");

        tried(2, B);
        assertThat(next("me", 1, true)).isEqualTo("a in 0 anew");
        assertThat(untried.hasWorkFromStart()).isTrue();
        assertThat(next("me", 1, false)).isEqualTo("b in 1");

        untried.ban(A);
        assertThat(untried.hasWorkFromStart()).isFalse();
        assertThat(next("me", 1, true)).isEqualTo("b in 1");
    }

    @Test
    void noExplorerHeadsForWhatAnotherIsAboutToTry() {
        over(TestModels.of("", "", "").offering(0, A).offering(1, A).by(""));
        assertThat(next(0)).isEqualTo("a in 0");
        assertThat(next("you", 1, false)).isEqualTo("nothing");

        tried(2, A);
        assertThat(next("you", 0, false)).isEqualTo("nothing");
        assertThat(next("you", 1, false)).isEqualTo("a in 1");
        untried.release("me", false);
        assertThat(next("you", 0, false)).isEqualTo("a in 0");
    }

    @Test
    void aTargetIsDroppedAfterTwoSequencesFailedOnTheWay() {
        over(TestModels.of("").offering(0, A, B).by(""));
        for (boolean failed : new boolean[] {true, false, true}) {
            assertThat(next(0)).isEqualTo("a in 0");
            untried.release("me", failed);
        }

        assertThat(next(0)).isEqualTo("b in 0");
    }
}
