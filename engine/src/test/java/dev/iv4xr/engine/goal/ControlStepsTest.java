package dev.iv4xr.engine.goal;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.assertThatIt;
import static dev.iv4xr.engine.Goals.count;
import static dev.iv4xr.engine.Goals.countUp;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.seq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.Goals;
import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.library.Check;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ControlStepsTest {
    private final SketchGame game = new SketchGame(Goals.ROOM);

    private static String play(Goal goal, long budget) {
        return outcome(new SketchGame(Goals.ROOM).play(goal, budget, 1));
    }

    @Test
    void controlStepsTakeNoTime() {
        assertThat(play(
                        seq(
                                Goal.SUCCEED,
                                firstOf(FAIL, countUp()),
                                new If(after(0), Goal.SUCCEED, FAIL),
                                new If(after(1), FAIL, Goal.SUCCEED)),
                        1))
                .isEqualTo("passed in 0");
    }

    @Test
    void aSequenceStopsAtItsFirstFailure() {
        assertThat(play(seq(pause(2), FAIL, pause(5)), 50)).isEqualTo("goal in 2");
    }

    @Test
    void theLastCycleOfABudgetCanBeSpentButNoMore() {
        assertThat(play(pause(3), 3)).isEqualTo("passed in 3");
        assertThat(play(pause(4), 3)).isEqualTo("budget in 3");
        assertThat(play(seq(pause(1), pause(1), pause(1)), 1)).isEqualTo("budget in 1");
    }

    @Test
    void anInnerBudgetCannotExceedTheOuter() {
        assertThat(play(new Budget(100, pause(50)), 5)).isEqualTo("budget in 5");
    }

    @Test
    void aCappedAlternativeLeavesTheRestTheirTurn() {
        assertThat(play(firstOf(new Budget(3, pause(99)), pause(1)), 5)).isEqualTo("passed in 4");
    }

    @Test
    void alternativesThatRanOutOfBudgetWereNotShownImpossible() {
        assertThat(play(mustFail(firstOf(new Budget(1, pause(9)), FAIL), Failure.Kind.GOAL), 50))
                .isEqualTo("budget in 1");
    }

    @Test
    void retryingWhatFailsAtOnceSpendsBudget() {
        TestResult result = game.play(new Retry(FAIL), 5, 1);
        assertThat(outcome(result)).isEqualTo("budget in 5");
        assertThat(result.failures().get(0).message()).endsWith("the last attempt failed: no");
    }

    @Test
    void eachRetryGetsAFreshInnerBudget() {
        assertThat(play(
                        new Retry(new Budget(
                                2, seq(countUp(), new If(expression(scope -> count(scope) == 3), pause(1), pause(9))))),
                        50))
                .isEqualTo("passed in 5");
    }

    @Test
    void aCountingLoopTakesNoTime() {
        assertThat(play(new While(expression(scope -> count(scope) < 500), countUp()), 1))
                .isEqualTo("passed in 0");
    }

    @Test
    void aLoopThatChangesNothingLetsTheGameMoveOn() {
        assertThat(play(new While(expression(scope -> scope.belief().cycle() < 4), Goal.SUCCEED), 50))
                .isEqualTo("passed in 4");
        assertThat(play(new While(after(0), Goal.SUCCEED), 7)).isEqualTo("budget in 7");
    }

    @Test
    void anEndlessLoopThatPlaysNoCycleIsStopped() {
        assertThat(play(firstOf(new While(after(0), countUp()), Goal.SUCCEED), 7))
                .isEqualTo("budget in 0");
        assertThat(play(new Repeat(Operand.of(Long.MAX_VALUE), Goal.SUCCEED), 7))
                .isEqualTo("budget in 0");
    }

    @Test
    void loopsDoNotSwallowFailures() {
        assertThat(play(new While(after(0), seq(pause(1), FAIL)), 50)).isEqualTo("goal in 1");
        assertThat(play(new Repeat(Operand.of(3L), seq(pause(2), new If(after(4), FAIL, Goal.SUCCEED))), 50))
                .isEqualTo("goal in 4");
    }

    @Test
    void nothingGetsPastAFailedCheck() {
        Goal check = assertThatIt(false);
        for (Goal wrapper :
                List.of(firstOf(check, Goal.SUCCEED), new Retry(check), mustFail(check, Failure.Kind.GOAL))) {
            assertThat(play(seq(wrapper, pause(3)), 50)).isEqualTo("check in 0");
        }
    }

    @Test
    void aSoftCheckFailsAtTheEndAndReachesNoCoveragePoint() {
        Goal soft = new NamedGoal("soft", null, "missed", new Assert(after(9), false, true));
        TestResult result = game.play(seq(soft, new NamedGoal("wait", null, "reached", pause(2)), assertThatIt(true)));
        assertThat(outcome(result)).isEqualTo("check in 2");
        assertThat(result.covered()).isEqualTo(Map.of("reached", 1));
        assertThat(List.of(result.checksPassed(), result.checksFailed())).containsExactly(1, 1);
    }

    @Test
    void aCheckThatRunsOutOfItsBudgetIsAFailedCheck() {
        SketchGame far = new SketchGame("#########\n#A......#\n#######.#\n#x......#\n#########");
        assertThat(outcome(far.play(firstOf(new Budget(2, new Check(Operand.of("x"), after(0), false)), Goal.SUCCEED))))
                .isEqualTo("check in 2");
    }

    @Test
    void forEachOverNothingIsVacuous() {
        assertThat(play(firstOf(new ForEach(expression(scope -> List.of()), "it", false, FAIL), Goal.SUCCEED), 5))
                .isEqualTo("vacuous in 0");
        assertThat(play(new ForEach(expression(scope -> List.of()), "it", true, FAIL), 5))
                .isEqualTo("passed in 0");
    }

    @Test
    void forEachBindsEachItem() {
        Goal body = new Pause(scope -> (Long) scope.bindings().get("n"));
        assertThat(play(new ForEach(expression(scope -> List.of(1L, 10L)), "n", false, body), 50))
                .isEqualTo("passed in 11");
    }

    @Test
    void aHandlerSuspendsTheMainGoalWhoseBudgetItDoesNotSpend() {
        Interrupt.Handler once =
                new Interrupt.Handler(expression(scope -> scope.belief().cycle() == 2), pause(10));
        assertThat(play(new Interrupt(new Budget(5, pause(5)), List.of(once)), 50))
                .isEqualTo("passed in 15");
    }

    @Test
    void anInterruptHidesNoFailure() {
        assertThat(play(new Interrupt(FAIL, List.of(new Interrupt.Handler(after(9), Goal.SUCCEED))), 50))
                .isEqualTo("goal in 0");
        assertThat(play(new Interrupt(pause(9), List.of(new Interrupt.Handler(after(3), FAIL))), 50))
                .isEqualTo("goal in 3");
    }

    @Test
    void aHandlerThatAlwaysAppliesDoesNotStarveTheMainGoal() {
        assertThat(play(new Interrupt(pause(2), List.of(new Interrupt.Handler(after(0), pause(1)))), 50))
                .isEqualTo("passed in 5");
    }

    @Test
    void mustFailWantsItsOwnKindOfFailure() {
        assertThat(play(mustFail(FAIL, Failure.Kind.GOAL), 9)).isEqualTo("passed in 0");
        assertThat(play(mustFail(pause(1), Failure.Kind.GOAL), 9)).isEqualTo("goal in 1");
        assertThat(play(mustFail(new Budget(2, pause(5)), Failure.Kind.GOAL), 9))
                .isEqualTo("budget in 2");
        assertThat(play(mustFail(pause(50), Failure.Kind.BUDGET), 9)).isEqualTo("budget in 9");
    }

    @Test
    void aTypoCannotPassANegativeTest() {
        assertThat(play(mustFail(firstOf(Goals.approach("typo"), Goals.goTo(50, 50)), Failure.Kind.UNREACHABLE), 99))
                .startsWith("vacuous");
        assertThat(play(new MustFail(Goals.approach("typo"), Set.of(Failure.Kind.UNREACHABLE), true), 99))
                .startsWith("passed");
    }

    @Test
    void deathEndsAGoalEvenOnItsLastCycle() {
        game.eachCycle = each -> each.alive = each.cycle < 3;
        assertThat(outcome(game.play(firstOf(pause(3), Goal.SUCCEED)))).isEqualTo("died in 3");
    }

    @Test
    void deathCanBeExpected() {
        game.eachCycle = each -> each.alive = each.cycle < 3;
        assertThat(outcome(game.play(seq(mustFail(pause(9), Failure.Kind.DIED), assertThatIt(true)))))
                .isEqualTo("passed in 3");
    }

    @Test
    void aFailureNamesThePathOfGoalsAndEveryStartedGoalEnds() {
        TestResult result = game.play(
                new NamedGoal("outer", null, null, new Budget(1, new NamedGoal("inner", null, null, pause(5)))));
        assertThat(result.failures().get(0).goals()).containsExactly("outer", "inner");
        assertThat(game.events.stream()
                        .filter(Event.AgentEvent.class::isInstance)
                        .map(Event.AgentEvent.class::cast)
                        .map(event -> event.name() + " " + event.detail()))
                .containsExactly("outer started", "inner started", "inner failed: budget", "outer failed: budget");
    }

    @Test
    void aGameThatBreaksFailsTheTestWhateverSurroundsIt() {
        game.eachCycle = each -> {
            throw new GameException(GameException.Fault.CRASH, "gone", null);
        };
        assertThat(outcome(game.play(firstOf(pause(1), Goal.SUCCEED)))).isEqualTo("crash in 0");
    }

    @Test
    void theWallClockEndsATest() {
        TestResult result = EpisodeBuilder.of(pause(1_000_000))
                .budget(2_000_000)
                .timeout(Duration.ofNanos(1))
                .play(game, event -> {});
        assertThat(result.failures()).extracting(Failure::kind).containsExactly(Failure.Kind.TIMEOUT);
    }
}
