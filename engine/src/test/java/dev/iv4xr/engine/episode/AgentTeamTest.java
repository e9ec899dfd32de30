package dev.iv4xr.engine.episode;

import static dev.iv4xr.engine.Goals.FAIL;
import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.assertThatIt;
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
import static dev.iv4xr.engine.episode.ScriptedGame.custom;
import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Budget;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.goal.If;
import dev.iv4xr.engine.goal.Interrupt;
import dev.iv4xr.engine.goal.Repeat;
import dev.iv4xr.engine.goal.Retry;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.library.CustomAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentTeamTest {
    private final ScriptedGame game = new ScriptedGame();

    private static String alone(Goal goal) {
        return outcome(new ScriptedGame().play(goal));
    }

    @Test
    void theTestWaitsForAllAndThoseWhoAreDoneStandStill() {
        Goal jump = new CustomAction(Operand.of(custom("jump", false)));
        assertThat(outcome(game.play(EpisodeBuilder.of(jump).agent("B", seq(pause(1), jump)))))
                .isEqualTo("passed in 2");
        assertThat(game.commands)
                .containsExactly(
                        Map.of("A", custom("jump", false), "B", Command.IDLE),
                        Map.of("A", Command.IDLE, "B", custom("jump", false)));
    }

    @Test
    void theFirstFailureEndsItAndNamesItsAgent() {
        TestResult result = game.play(EpisodeBuilder.of(pause(9)).agent("B", seq(pause(2), FAIL)));
        assertThat(result.failures())
                .extracting(Failure::cycle, Failure::goals)
                .containsExactly(tuple(2L, List.of("agent 'B'")));
    }

    @Test
    void theFirstAgentThatIsNoMockPlaysTheSetupWhileTheOthersWait() {
        Goal own = step("own", Goal.SUCCEED);
        game.play(new EpisodeBuilder()
                .mock("C", own)
                .agent("A", own)
                .agent("B", own)
                .setup(step("setup", pause(2))));
        assertThat(game.agentEvents(Event.Kind.GOAL))
                .filteredOn(line -> line.endsWith("started"))
                .containsExactly("0 A setup started", "2 A own started", "2 B own started", "2 C own started");
    }

    @Test
    void theEndOfTheSetupGivesNobodyASecondTurn() {
        assertThat(outcome(game.play(EpisodeBuilder.of(pause(2)).setup(pause(1)))))
                .isEqualTo("passed in 3");
    }

    @Test
    void aMessageGivesNoSecondTurnToAnAgentThatIsNotWaiting() {
        assertThat(outcome(game.play(EpisodeBuilder.of(pause(2)).agent("B", send("hi")))))
                .isEqualTo("passed in 2");
    }

    @ParameterizedTest
    @CsvSource({"16, passed in 0", "17, passed in 1"})
    void afterSixteenExchangesTheCycleIsPlayed(long rounds, String expected) {
        EpisodeBuilder episode = EpisodeBuilder.of(new Repeat(Operand.of(rounds), seq(send("ping"), receive("pong"))))
                .agent("B", new Repeat(Operand.of(rounds), seq(receive("ping"), send("pong"))));
        assertThat(outcome(game.play(episode))).isEqualTo(expected);
    }

    @Test
    void aDeadlockSaysWhoWaitsForWhat() {
        EpisodeBuilder episode = EpisodeBuilder.of(seq(pause(1), send("a"), send("b")))
                .agent("B", receive("c"))
                .agent("C", seq(receive("a"), receive("b"), receive("d")));
        assertThat(game.play(episode).failures())
                .extracting(Failure::kind, Failure::cycle, Failure::goals, Failure::message)
                .containsExactly(
                        tuple(
                                Failure.Kind.DEADLOCK,
                                1L,
                                List.of("agent 'B'"),
                                "no agent can go on: 'A' has finished; 'B' waits for 'c', and has not received 'a', 'b'; 'C' waits for 'd'"));
    }

    @Test
    void aWaitIsADeadlockIfNothingWouldGetPastItsEnd() {
        Goal brief = new Budget(2, receive("hi"));
        assertThat(alone(brief)).isEqualTo("deadlock in 0");
        assertThat(alone(firstOf(receive("hi"), Goal.SUCCEED))).isEqualTo("deadlock in 0");
        assertThat(alone(mustFail(receive("hi"), Failure.Kind.BUDGET))).isEqualTo("deadlock in 0");
    }

    @Test
    void aWaitThatSomethingElseCanEndIsNoDeadlock() {
        Goal brief = new Budget(2, receive("hi"));
        assertThat(alone(firstOf(brief, Goal.SUCCEED))).isEqualTo("passed in 2");
        assertThat(alone(mustFail(brief, Failure.Kind.BUDGET))).isEqualTo("passed in 2");
        assertThat(alone(new Retry(new If(after(4), Goal.SUCCEED, brief)))).isEqualTo("passed in 4");
        assertThat(alone(new Interrupt(receive("hi"), List.of(new Interrupt.Handler(after(3), FAIL)))))
                .isEqualTo("goal in 3");
        game.at(3, () -> game.dead.add("A"));
        assertThat(outcome(game.play(mustFail(receive("hi"), Failure.Kind.DIED))))
                .isEqualTo("passed in 3");
    }

    @Test
    void afterOneAgentsInteractionAnotherMayNotRelyOnItsMemory() {
        game.show("B", door(true)).at(1, () -> game.show("B"));
        Goal relying = seq(pause(1), new Assert(property("door", "open"), false, false));
        TestResult result = game.play(EpisodeBuilder.of(new CustomAction(Operand.of(custom("dig", true))))
                .agent("B", relying));
        assertThat(reasons(result)).singleElement().asString().contains("has not been seen since the last interaction");
        assertThat(result.interactions()).isEqualTo(1);
    }

    @Test
    void eachAgentHasRandomNumbersOfItsOwnThatFollowTheSeed() {
        Function<Integer, List<Long>> draws = seed -> {
            List<Long> numbers = new ArrayList<>();
            Goal draw = scope -> {
                numbers.add(scope.agent().random().nextLong());
                return Goal.SUCCEED.start(scope);
            };
            game.play(EpisodeBuilder.of(draw).agent("B", draw).agent("C", draw).seed(seed));
            return numbers;
        };
        assertThat(draws.apply(7))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .isEqualTo(draws.apply(7))
                .doesNotContainAnyElementsOf(draws.apply(70));
    }

    @Test
    void theTestDoesNotWaitForAMockButFailsWithIt() {
        assertThat(outcome(new ScriptedGame().play(EpisodeBuilder.of(pause(2)).mock("B", pause(9)))))
                .isEqualTo("passed in 2");
        assertThat(outcome(game.play(EpisodeBuilder.of(pause(2)).mock("B", seq(pause(1), assertThatIt(false))))))
                .isEqualTo("check in 1");
    }

    @Test
    void aMockThatTheGameDoesNotListSeesOnlyTheWorld() {
        game.show("A", door(true)).at(1, () -> game.world.put("lit", true));
        Expression litAndEmpty =
                expression(scope -> scope.belief().now().world().containsKey("lit")
                        && scope.belief().entities().isEmpty());
        TestResult result = game.play(
                EpisodeBuilder.of(pause(2)).mock("ghost", seq(pause(1), new Assert(litAndEmpty, false, false))));
        assertThat(List.of(result.checksPassed(), result.checksFailed())).containsExactly(1, 0);
        assertThat(game.commands).containsOnly(Map.of("A", Command.IDLE));
    }

    @Test
    void onlyAMockWithABodyCanAct() {
        Goal jump = new CustomAction(Operand.of(custom("jump", false)));
        assertThat(reasons(game.play(EpisodeBuilder.of(pause(1)).mock("B", jump))))
                .isEmpty();
        assertThat(reasons(game.play(EpisodeBuilder.of(pause(1)).mock("ghost", jump))))
                .containsExactly("goal: the mock 'ghost' is no agent of the game, so it cannot act in it");
    }

    @Test
    void aMockThatDidNotGetToACheckIsWarnedOf() {
        Expression early = expression("early", scope -> true);
        Expression late = expression("late", scope -> true);
        Goal slow = seq(new Assert(early, false, false), pause(9), new Assert(late, false, false));
        Goal skipping = new If(after(9), new Assert(late, false, false), Goal.SUCCEED);
        assertThat(game.play(EpisodeBuilder.of(pause(1))
                                .mock("B", slow, early, late)
                                .mock("C", skipping, late))
                        .warnings())
                .containsExactly("mock 'B': the test ended before it checked `late`; 'B' is still at work");
    }
}
