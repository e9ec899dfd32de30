package dev.iv4xr.engine.goal;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.count;
import static dev.iv4xr.engine.Goals.countUp;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.mustFail;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.property;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.receive;
import static dev.iv4xr.engine.Goals.send;
import static dev.iv4xr.engine.Goals.seq;
import static dev.iv4xr.engine.Goals.step;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.episode.EpisodeBuilder;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.library.Assert;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the control steps report, and where their limits lie. */
class ControlStepLimitsTest {
    private final ScriptedGame game = new ScriptedGame();

    private static List<String> play(Goal goal) {
        return reasons(new ScriptedGame().play(goal));
    }

    private static Goal failing(Failure.Kind kind) {
        return scope -> () -> new GoalStatus.Failed(scope.failure(kind, "as told"));
    }

    private static Goal alternatives(int count) {
        return new FirstOf(IntStream.rangeClosed(1, count)
                .mapToObj(number -> Goal.fail("no " + number))
                .toList());
    }

    @Test
    void aSpentBudgetNamesItsOwner() {
        assertThat(play(pause(51))).containsExactly("budget: the test spent its budget of 50 cycles");
        assertThat(play(step("nap", new Budget(1, pause(2)))))
                .containsExactly("budget: 'nap' spent its budget of 1 cycle");
    }

    @Test
    void aSecondTurnInOneCycleCostsNoMoreBudget() {
        EpisodeBuilder episode =
                EpisodeBuilder.of(new Budget(1, seq(receive("go"), pause(1)))).agent("B", send("go"));
        assertThat(outcome(game.play(episode))).isEqualTo("passed in 1");
    }

    @Test
    void firstOfNamesUpToFiveFailures() {
        assertThat(play(alternatives(1))).containsExactly("goal: no 1");
        assertThat(play(alternatives(5)))
                .containsExactly("goal: all 5 alternatives failed: no 1; no 2; no 3; no 4; no 5");
        assertThat(play(alternatives(6)))
                .containsExactly("goal: all 6 alternatives failed: no 1; no 2; no 3; no 4; no 5; ...");
        assertThatIllegalArgumentException().isThrownBy(() -> alternatives(0));
    }

    @Test
    void firstOfFailsAsItsLastAlternativeUnlessOneGotStuck() {
        Goal unreachable = failing(Failure.Kind.UNREACHABLE);
        assertThat(outcome(game.play(firstOf(FAIL, unreachable)))).isEqualTo("unreachable in 0");
        assertThat(outcome(game.play(firstOf(FAIL, failing(Failure.Kind.STUCK), unreachable))))
                .isEqualTo("stuck in 0");
    }

    @Test
    void repeatPlaysSoManyRounds() {
        assertThat(outcome(game.play(new Repeat(Operand.of(0L), FAIL)))).isEqualTo("passed in 0");
        assertThat(outcome(game.play(new Repeat(Operand.of(3L), pause(2))))).isEqualTo("passed in 6");
    }

    @Test
    void forEachNamesTheItemThatFailed() {
        Goal body = new If(expression(scope -> scope.bindings().get("n").equals(2L)), FAIL, Goal.SUCCEED);
        TestResult result = game.play(new ForEach(expression(scope -> List.of(1L, 2L, 3L)), "n", false, body));
        assertThat(result.failures()).extracting(Failure::goals).containsExactly(List.of("n = 2"));
    }

    @Test
    void forEachWantsAList() {
        assertThat(play(new ForEach(expression("items", scope -> 3L), "it", false, Goal.SUCCEED)))
                .containsExactly("check: cannot work out `items`: it gives 3, not a list");
    }

    @Test
    void loopsOfEveryKindShareAHundredThousandRoundsInACycle() {
        Goal tired = scope -> {
            IntStream.range(0, 99_998).forEach(round -> scope.agent().countRound());
            return () -> GoalStatus.SUCCEEDED;
        };
        Function<List<Long>, Goal> over = items -> new ForEach(expression(scope -> items), "it", false, Goal.SUCCEED);
        String stopped = "budget: loops went round more than 100000 times without playing a cycle, which is the limit";
        assertThat(play(seq(tired, over.apply(List.of(1L, 2L))))).isEmpty();
        assertThat(play(seq(tired, over.apply(List.of(1L, 2L, 3L))))).containsExactly(stopped);
        assertThat(play(seq(tired, pause(1), over.apply(List.of(1L, 2L, 3L))))).isEmpty();
        Goal fifthTime = seq(countUp(), new If(expression(scope -> count(scope) == 5), Goal.SUCCEED, FAIL));
        assertThat(play(seq(tired, new Retry(fifthTime)))).containsExactly(stopped);
    }

    @Test
    void aFirstAttemptThatRunsOutOfBudgetHasNoEarlierFailureToTell() {
        assertThat(play(new Retry(pause(99)))).containsExactly("budget: the test spent its budget of 50 cycles");
    }

    @Test
    void onlyTheFirstHandlerThatAppliesRuns() {
        Expression once = expression(scope -> scope.belief().cycle() == 1);
        List<Interrupt.Handler> handlers = List.of(
                new Interrupt.Handler(property("door", "open"), FAIL),
                new Interrupt.Handler(once, pause(3)),
                new Interrupt.Handler(once, FAIL));
        assertThat(outcome(game.play(new Interrupt(pause(2), handlers)))).isEqualTo("passed in 5");
    }

    @Test
    void mustFailSaysWhatHappenedInstead() {
        assertThat(play(mustFail(Goal.SUCCEED, Failure.Kind.GOAL)))
                .containsExactly("goal: the goal succeeded, but it must fail");
        assertThat(play(new MustFail(
                        failing(Failure.Kind.STUCK), Set.of(Failure.Kind.UNREACHABLE, Failure.Kind.GOAL), false)))
                .containsExactly("stuck: the goal must fail as goal or unreachable, but it failed as stuck: as told");
    }

    @Test
    void aTypoCannotHideInANestedNegativeTest() {
        Goal needing = scope -> {
            scope.mentions().accept("dor");
            return () -> GoalStatus.SUCCEEDED;
        };
        Goal nested = mustFail(mustFail(needing, Failure.Kind.GOAL), Failure.Kind.GOAL);
        assertThat(reasons(game.show("A", door(true)).play(nested)))
                .containsExactly("vacuous: the goal failed, but that shows nothing: 'dor' was never seen"
                        + " (nearest ids seen: door); add may-be-unseen: true if the id is right");
    }

    @Test
    void anExpectedDeathEndsTheGoalsThatWereOpen() {
        game.at(2, () -> game.dead.add("A")).play(mustFail(step("walk", pause(9)), Failure.Kind.DIED));
        assertThat(game.agentEvents(Event.Kind.GOAL)).containsExactly("0 A walk started", "2 A walk failed: died");
    }

    @Test
    void anAgentThatIsDeadAlreadyCannotBeginToPlay() {
        game.dead.add("A");
        assertThat(reasons(game.play(pause(1)))).containsExactly("died: agent 'A' died");
        assertThat(outcome(game.play(mustFail(pause(1), Failure.Kind.GOAL)))).isEqualTo("died in 0");
        assertThat(outcome(game.play(mustFail(pause(1), Failure.Kind.DIED)))).isEqualTo("vacuous in 0");
    }

    @Test
    void deathEndsAGoalThatDoesNotLookForIt() {
        Goal heedless = scope -> () -> GoalStatus.Acting.idle(scope);
        game.at(2, () -> game.dead.add("A"));
        assertThat(outcome(game.play(heedless))).isEqualTo("died in 2");

        ScriptedGame other = new ScriptedGame();
        other.at(2, () -> other.dead.add("A"));
        assertThat(outcome(other.play(mustFail(heedless, Failure.Kind.DIED)))).isEqualTo("passed in 2");
    }

    @Test
    void theTestGoesOnAfterAFailureThatWasExpected() {
        assertThat(outcome(game.play(seq(mustFail(Goal.fail("no"), Failure.Kind.GOAL), pause(2)))))
                .isEqualTo("passed in 2");
    }

    @Test
    void aBrokenConditionStopsEvenASoftCheck() {
        Goal check = new Assert(property("door", "opne"), false, true);
        assertThat(outcome(game.show("A", door(true)).play(seq(check, pause(2)))))
                .isEqualTo("check in 0");
    }

    @Test
    void aStepThatSucceedsCancelsWhatItLeftOpen() {
        Goal tolerant = firstOf(new Budget(1, step("slow", pause(9))), Goal.SUCCEED);
        game.play(seq(new NamedGoal("outer", null, "point", tolerant), pause(1)));
        assertThat(game.agentEvents(Event.Kind.GOAL))
                .containsExactly("0 A outer started", "0 A slow started", "1 A slow cancelled", "1 A outer succeeded");
        assertThat(game.agentEvents(Event.Kind.COVERAGE)).containsExactly("1 A point reached");
    }

    @Test
    void aStepTellsOfAFailureThatTheTestGetsPast() {
        Goal soft = new Assert(after(9), false, true);
        game.play(seq(firstOf(step("first", FAIL), step("second", soft)), pause(1)));
        assertThat(game.agentEvents(Event.Kind.GOAL))
                .containsExactly(
                        "0 A first started",
                        "0 A first failed: goal",
                        "0 A second started",
                        "0 A second failed: check");
    }
}
