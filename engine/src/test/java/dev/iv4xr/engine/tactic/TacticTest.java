package dev.iv4xr.engine.tactic;

import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.agent.GoalScope;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.GoalStatus;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class TacticTest {
    private static final Tactic A = named("a");
    private static final Tactic B = named("b");
    private static final Tactic C = named("c");
    private static final Tactic NEVER = new GuardedTactic(scope -> false, null, A);

    private static Tactic named(String name) {
        return scope -> cycleState -> new TacticChoice.Act(GoalStatus.Acting.of(Command.IDLE, scope, name));
    }

    private static Goal until(long cycle, Tactic tactic) {
        return new Achieve(Achieve.Condition.of(after(cycle)), tactic);
    }

    private static String actions(Tactic tactic, long cycles, long seed) {
        SketchGame game = new SketchGame(Goals.ROOM);
        game.play(until(cycles, tactic), 100, seed);
        return String.join("", game.actions());
    }

    private static Predicate<GoalScope> at(long cycle) {
        return scope -> scope.belief().cycle() == cycle;
    }

    @Test
    void aGoalThatIsAlreadyTrueTakesNoAction() {
        assertThat(actions(A, 0, 1)).isEmpty();
    }

    @Test
    void aSeqGoesRound() {
        assertThat(actions(new SequenceTactic(List.of(A, B, C)), 7, 1)).isEqualTo("abcabca");
    }

    @Test
    void aBlockedSeqLetsOtherAlternativesAct() {
        assertThat(actions(PriorityTactic.of(new SequenceTactic(List.of(A, NEVER)), C), 3, 1))
                .isEqualTo("acc");
    }

    @Test
    void anUrgentActionCutsInOnASeqWhichThenResumes() {
        assertThat(actions(
                        PriorityTactic.of(new GuardedTactic(at(1), null, C), new SequenceTactic(List.of(A, B))), 4, 1))
                .isEqualTo("acba");
    }

    @Test
    void aPersistentActionOutlastsItsGuardButNotAnUrgentOne() {
        Tactic persistent = new GuardedTactic(at(0), after(4)::holdsIfSeen, A);
        assertThat(actions(PriorityTactic.of(new GuardedTactic(at(2), null, C), persistent, B), 6, 1))
                .isEqualTo("aacabb");
    }

    @Test
    void aSeqStaysWithAPersistentAction() {
        assertThat(actions(
                        new SequenceTactic(List.of(new GuardedTactic(scope -> true, after(3)::holdsIfSeen, A), B, C)),
                        5,
                        1))
                .isEqualTo("aaabc");
    }

    @Test
    void aSeqStaysWithAWalkToItsEnd() {
        SketchGame game = new SketchGame("#######\n#A...d#\n#######");
        Tactic tactic = new SequenceTactic(List.of(
                new NavigateTo(Operand.of(new MoveTarget.OfEntity("d", null))),
                TacticActions.use(Operand.of("d"), outcome -> {})));
        assertThat(game.play(new Achieve(scope -> game.open.contains("D"), tactic))
                        .passed())
                .isTrue();
        assertThat(game.actions().stream().distinct()).containsExactly("navigate-to d", "interact d");
    }

    @Test
    void anyOfFollowsTheSeedAndPicksOnlyWhatIsEnabled() {
        Tactic any = new RandomTactic(List.of(B, NEVER, C));
        assertThat(actions(any, 40, 1))
                .isEqualTo(actions(any, 40, 1))
                .isNotEqualTo(actions(any, 40, 2))
                .contains("b", "c")
                .doesNotContain("a");
    }

    @Test
    void withNothingEnabledTheBudgetStillRunsOut() {
        TestResult result = new SketchGame(Goals.ROOM).play(until(99, NEVER), 5, 1);
        assertThat(outcome(result)).isEqualTo("budget in 5");
        assertThat(result.failures().get(0).message()).contains("no action is enabled");
    }

    @Test
    void abortGivesTheReasonThatStoppedTheActionsBeforeIt() {
        assertThat(outcome(new SketchGame(Goals.ROOM).play(until(99, PriorityTactic.of(NEVER, TacticActions.ABORT)))))
                .isEqualTo("goal in 0");
        Tactic lost = PriorityTactic.of(
                new NavigateTo(Operand.of(new MoveTarget.OfEntity("x", null))), Explore.ACTION, TacticActions.ABORT);
        assertThat(outcome(new SketchGame(Goals.ROOM).play(until(99, lost)))).isEqualTo("unreachable in 0");
    }

    @Test
    void aDeployedGoalRunsToItsEndWithinTheBudget() {
        assertThat(outcome(new SketchGame(Goals.ROOM).play(until(1, TacticActions.deploy(pause(4))))))
                .isEqualTo("passed in 4");
        assertThat(outcome(new SketchGame(Goals.ROOM).play(until(1, TacticActions.deploy(pause(40))), 3, 1)))
                .isEqualTo("budget in 3");
    }

    @Test
    void aDeployedGoalThatFailsFailsItsParent() {
        assertThat(outcome(new SketchGame(Goals.ROOM)
                        .play(until(1, TacticActions.deploy(Goals.seq(pause(2), Goals.FAIL))))))
                .isEqualTo("goal in 2");
        assertThat(outcome(new SketchGame(Goals.ROOM).play(until(1, TacticActions.deploy(Goals.FAIL)))))
                .isEqualTo("goal in 0");
    }

    @Test
    void aDeployedGoalThatIsAlreadyTrueLeavesTheTurnToOthers() {
        assertThat(actions(PriorityTactic.of(TacticActions.deploy(Goal.SUCCEED), B), 2, 1))
                .isEqualTo("bb");
    }
}
