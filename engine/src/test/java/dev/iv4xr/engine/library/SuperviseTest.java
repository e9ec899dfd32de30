package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.pause;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.Goals.seq;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Expression;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuperviseTest {
    private static final Expression WON = expression("won", scope -> false);
    private static final Expression TICKS =
            expression("ticks", scope -> scope.belief().cycle());

    private final ScriptedGame game = new ScriptedGame();

    private static Expression ticksUpTo(long last) {
        return expression("work", scope -> Math.min(last, scope.belief().cycle()));
    }

    private static Expression onlyAt(long cycle) {
        return expression("at " + cycle, scope -> scope.belief().cycle() == cycle);
    }

    @Test
    void eachConditionNeedHoldOnlyOnceAndIsProgress() {
        Goal goal = new Supervise(List.of(onlyAt(9), onlyAt(3), onlyAt(6)), null, null, 4);
        assertThat(outcome(game.play(goal))).isEqualTo("passed in 9");
    }

    @Test
    void standingStillIsADeadlock() {
        TestResult result = game.play(seq(pause(2), new Supervise(List.of(WON, onlyAt(2), onlyAt(40)), null, null, 4)));
        assertThat(reasons(result))
                .containsExactly(
                        "deadlock: the agent's position has not changed for 4 cycles; `won` is still false; `at 40` is still false");
        assertThat(result.cycles()).isEqualTo(6);
    }

    @Test
    void workWithoutProgressIsALivelock() {
        assertThat(reasons(game.play(new Supervise(List.of(WON), null, TICKS, 4))))
                .containsExactly(
                        "livelock: `ticks` keeps changing, with no progress for 4 cycles; `won` is still false");
    }

    @ParameterizedTest
    @CsvSource({"3, deadlock in 6", "4, livelock in 6"})
    void halfThePatienceAtRestMakesItADeadlock(long lastWork, String expected) {
        assertThat(outcome(game.play(new Supervise(List.of(WON), null, ticksUpTo(lastWork), 6))))
                .isEqualTo(expected);
    }

    @Test
    void onlyANewPeakIsProgress() {
        Expression sawtooth = expression(scope -> scope.belief().cycle() % 3);
        assertThat(outcome(game.play(new Supervise(List.of(WON), sawtooth, TICKS, 5))))
                .isEqualTo("livelock in 7");
    }

    @Test
    void progressMustBeANumber() {
        for (Object value : List.of("much", Double.NaN)) {
            assertThat(reasons(game.play(new Supervise(List.of(WON), expression("p", scope -> value), null, 5))))
                    .containsExactly("check: cannot work out `p`: progress must be a number");
        }
    }

    @Test
    void steadyProgressStillSpendsTheBudget() {
        assertThat(reasons(game.play(new Supervise(List.of(WON), TICKS, null, 2))))
                .containsExactly("budget: the test spent its budget of 50 cycles; `won` is still false");
    }
}
