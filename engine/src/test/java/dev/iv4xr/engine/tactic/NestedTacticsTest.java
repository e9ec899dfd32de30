package dev.iv4xr.engine.tactic;

import static dev.iv4xr.engine.Goals.after;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests how tactics take turns when they are nested. */
class NestedTacticsTest {
    private static final Tactic A = TacticActions.instant(Goal.SUCCEED, "a");
    private static final Tactic B = TacticActions.instant(Goal.SUCCEED, "b");
    private static final Tactic C = TacticActions.instant(Goal.SUCCEED, "c");
    private static final Tactic DONE = TacticActions.deploy(Goal.SUCCEED);
    private static final Tactic NEVER = new GuardedTactic(scope -> false, null, A);

    /** The actions taken, with a dot for each idle cycle. */
    private static String actions(Tactic tactic, long cycles) {
        ScriptedGame game = new ScriptedGame();
        game.play(new Achieve(Achieve.Condition.of(after(cycles)), tactic));
        return String.join("", game.actions("A")).replace("idle", ".");
    }

    private static Tactic inOrder(Tactic... tactics) {
        return new SequenceTactic(List.of(tactics));
    }

    private static Tactic until(long cycle, Tactic tactic) {
        return new GuardedTactic(scope -> true, after(cycle)::holdsIfSeen, tactic);
    }

    @Test
    void aSeqStaysWithASeqWithinItToItsEnd() {
        assertThat(actions(inOrder(inOrder(A, B), C), 6)).isEqualTo("abcabc");
        assertThat(actions(inOrder(inOrder(until(2, A), B), C), 4)).isEqualTo("aabc");
        assertThat(actions(inOrder(new GuardedTactic(scope -> true, null, inOrder(A, B)), C), 4))
                .isEqualTo("abca");
    }

    @Test
    void aSeqPassesOverWhatIsFinishedAndWaitsForWhatIsDisabled() {
        assertThat(actions(inOrder(DONE, A, DONE, B), 3)).isEqualTo("aba");
        assertThat(actions(inOrder(A, new GuardedTactic(after(3)::holdsIfSeen, null, B), C), 5))
                .isEqualTo("a..bc");
    }

    @Test
    void aSeqWhoseLastStepIsFinishedIsFinishedAndThenBeginsAgain() {
        assertThat(actions(inOrder(inOrder(A, DONE), B), 4)).isEqualTo("abab");
        assertThat(actions(PriorityTactic.of(inOrder(A, DONE), B), 4)).isEqualTo("abab");
    }

    @Test
    void alternativesAreFinishedOnlyIfAllAre() {
        assertThat(actions(inOrder(PriorityTactic.of(DONE, DONE), B), 2)).isEqualTo("bb");
        assertThat(actions(inOrder(PriorityTactic.of(DONE, NEVER), B), 2)).isEqualTo("..");
    }

    @Test
    void alternativesAreFinishedWhenTheBusyOneIs() {
        assertThat(actions(inOrder(PriorityTactic.of(NEVER, until(2, A)), B), 4))
                .isEqualTo("aab.");
        assertThat(actions(inOrder(PriorityTactic.of(NEVER, A), B), 4)).isEqualTo("abab");
    }

    @Test
    void anyOfStaysWithWhatIsBusy() {
        String actions = actions(new RandomTactic(List.of(inOrder(A, B), C)), 40);
        assertThat(actions).matches("(ab|c)+a?").contains("ab", "c");
    }

    @Test
    void anUntilIsNotFinishedBeforeItsConditionHolds() {
        assertThat(actions(inOrder(until(2, DONE), B), 3)).isEqualTo("..b");
    }

    @Test
    void anUntilThatHasNotActedStillNeedsItsGuard() {
        Tactic late = new GuardedTactic(after(1)::holdsIfSeen, null, A);
        assertThat(actions(new GuardedTactic(scope -> scope.belief().cycle() == 0, after(9)::holdsIfSeen, late), 3))
                .isEqualTo("...");
    }

    @Test
    void aGuardedTacticStartsOnlyOnceItsGuardHolds() {
        Tactic named = scope ->
                TacticActions.instant(Goal.SUCCEED, "" + scope.belief().cycle()).start(scope);
        assertThat(actions(new GuardedTactic(after(2)::holdsIfSeen, null, named), 4))
                .isEqualTo("..22");
    }

    @Test
    void idleTakesTheTurn() {
        assertThat(actions(PriorityTactic.of(TacticActions.IDLE, A), 2)).isEqualTo("..");
    }
}
