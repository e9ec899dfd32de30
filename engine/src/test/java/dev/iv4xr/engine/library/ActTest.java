package dev.iv4xr.engine.library;

import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.outcome;
import static dev.iv4xr.engine.Goals.reasons;
import static dev.iv4xr.engine.episode.Stage.custom;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.episode.Stage;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ActTest {
    private static final Goal JUMP = new CustomAction(Operand.of(custom("jump", false)));

    private final Stage stage = new Stage();

    @Test
    void anActionIsSentOnce() {
        assertThat(outcome(stage.play(JUMP))).isEqualTo("passed in 1");
        assertThat(stage.commands).containsExactly(Map.of("A", custom("jump", false)));
        assertThat(stage.actions("A")).containsExactly("act jump");
    }

    @Test
    void aRefusedOneIsTriedForThreeSecondsFromTheFirstRefusal() {
        stage.answer = command -> new Outcome.Refused("tired");
        TestResult result = stage.play(JUMP);
        assertThat(reasons(result)).containsExactly("goal: the action 'jump' had no effect: tired");
        assertThat(result.gameSeconds()).isEqualTo(0.5 + 3);
    }

    @Test
    void anUnconfirmedOneStopsTheTest() {
        stage.answer = command -> new Outcome.Unconfirmed("dark");
        assertThat(reasons(stage.play(firstOf(JUMP, Goal.SUCCEED))))
                .containsExactly("goal: cannot tell whether the action 'jump' took effect: dark");
    }

    @Test
    void oneThatKillsTheAgentFails() {
        assertThat(outcome(stage.at(1, () -> stage.dead.add("A")).play(JUMP))).isEqualTo("died in 1");
    }
}
