package dev.iv4xr.engine.tactic;

import static dev.iv4xr.engine.Goals.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.episode.Stage;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How tactics take turns within each other. */
class CompositionTest {
    private static final Tactic A = Actions.instant(Goal.SUCCEED, "a");
    private static final Tactic B = Actions.instant(Goal.SUCCEED, "b");
    private static final Tactic C = Actions.instant(Goal.SUCCEED, "c");
    private static final Tactic DONE = Actions.deploy(Goal.SUCCEED);
    private static final Tactic NEVER = new Guarded(scope -> false, null, A);

    /** With a dot for each idle cycle. */
    private static String actions(Tactic tactic, long cycles) {
        Stage stage = new Stage();
        stage.play(new Achieve(Achieve.Condition.of(after(cycles)), tactic));
        return String.join("", stage.actions("A")).replace("idle", ".");
    }

    private static Tactic inOrder(Tactic... tactics) {
        return new InOrder(List.of(tactics));
    }

    private static Tactic until(long cycle, Tactic tactic) {
        return new Guarded(scope -> true, after(cycle)::allows, tactic);
    }

    @Test
    void aSeqStaysWithASeqWithinItToItsEnd() {
        assertThat(actions(inOrder(inOrder(A, B), C), 6)).isEqualTo("abcabc");
        assertThat(actions(inOrder(inOrder(until(2, A), B), C), 4)).isEqualTo("aabc");
        assertThat(actions(inOrder(new Guarded(scope -> true, null, inOrder(A, B)), C), 4))
                .isEqualTo("abca");
    }

    @Test
    void aSeqPassesOverWhatIsFinishedAndWaitsForWhatIsDisabled() {
        assertThat(actions(inOrder(DONE, A, DONE, B), 3)).isEqualTo("aba");
        assertThat(actions(inOrder(A, new Guarded(after(3)::allows, null, B), C), 5))
                .isEqualTo("a..bc");
    }

    @Test
    void aSeqWhoseLastStepIsFinishedIsFinishedAndThenBeginsAgain() {
        assertThat(actions(inOrder(inOrder(A, DONE), B), 4)).isEqualTo("abab");
        assertThat(actions(Priority.of(inOrder(A, DONE), B), 4)).isEqualTo("abab");
    }

    @Test
    void alternativesAreFinishedOnlyIfAllAre() {
        assertThat(actions(inOrder(Priority.of(DONE, DONE), B), 2)).isEqualTo("bb");
        assertThat(actions(inOrder(Priority.of(DONE, NEVER), B), 2)).isEqualTo("..");
    }

    @Test
    void alternativesAreFinishedWhenTheBusyOneIs() {
        assertThat(actions(inOrder(Priority.of(NEVER, until(2, A)), B), 4)).isEqualTo("aab.");
        assertThat(actions(inOrder(Priority.of(NEVER, A), B), 4)).isEqualTo("abab");
    }

    @Test
    void anyOfStaysWithWhatIsBusy() {
        String actions = actions(new AnyOf(List.of(inOrder(A, B), C)), 40);
        assertThat(actions).matches("(ab|c)+a?").contains("ab", "c");
    }

    @Test
    void anUntilIsNotFinishedBeforeItsConditionHolds() {
        assertThat(actions(inOrder(until(2, DONE), B), 3)).isEqualTo("..b");
    }

    @Test
    void anUntilThatHasNotActedStillNeedsItsGuard() {
        Tactic late = new Guarded(after(1)::allows, null, A);
        assertThat(actions(new Guarded(scope -> scope.belief().cycle() == 0, after(9)::allows, late), 3))
                .isEqualTo("...");
    }

    @Test
    void aGuardedTacticStartsOnlyOnceItsGuardHolds() {
        Tactic named = scope ->
                Actions.instant(Goal.SUCCEED, "" + scope.belief().cycle()).start(scope);
        assertThat(actions(new Guarded(after(2)::allows, null, named), 4)).isEqualTo("..22");
    }

    @Test
    void idleTakesTheTurn() {
        assertThat(actions(Priority.of(Actions.IDLE, A), 2)).isEqualTo("..");
    }
}
