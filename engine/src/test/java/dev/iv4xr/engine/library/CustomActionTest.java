package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.episode.ScriptedGame.custom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CustomActionTest {
    private static final Goal JUMP = new CustomAction(Operand.of(custom("jump", false)));

    private final ScriptedGame game = new ScriptedGame();

    @Test
    void anActionIsSentOnce() {
        assertThat(outcome(game.play(JUMP))).isEqualTo("passed in 1");
        assertThat(game.commands).containsExactly(Map.of("A", custom("jump", false)));
        assertThat(game.actions("A")).containsExactly("act jump");
    }

    @Test
    void aRefusedOneIsTriedForThreeSecondsFromTheFirstRefusal() {
        game.answer = command -> new Outcome.Refused("tired");
        TestResult result = game.play(JUMP);
        assertThat(reasons(result)).containsExactly("goal: the action 'jump' had no effect: tired");
        assertThat(result.gameSeconds()).isEqualTo(0.5 + 3);
    }

    @Test
    void anUnconfirmedOneStopsTheTest() {
        game.answer = command -> new Outcome.Unconfirmed("dark");
        assertThat(reasons(game.play(firstOf(JUMP, Goal.SUCCEED))))
                .containsExactly("goal: cannot tell whether the action 'jump' took effect: dark");
    }

    @Test
    void oneThatKillsTheAgentFails() {
        assertThat(outcome(game.at(1, () -> game.dead.add("A")).play(JUMP))).isEqualTo("died in 1");
    }
}
