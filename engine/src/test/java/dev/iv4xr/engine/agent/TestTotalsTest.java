package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.episode.ScriptedGame;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TestTotalsTest {
    private final ScriptedGame game = new ScriptedGame();
    private final TestTotals totals = new TestTotals(game.events::add);
    private final GoalScope scope = game.scope(totals);
    private final AgentLog log = scope.agent().log();

    private TestResult result(Failure... last) {
        return totals.result(List.of(last), 0, 0);
    }

    @Test
    void itKeepsAThousandSoftFailuresAndThenTheOneThatStoppedTheTest() {
        IntStream.rangeClosed(1, 1005)
                .forEach(number -> log.failLater(scope.failure(Failure.Kind.CHECK, "soft " + number)));
        assertThat(reasons(result(scope.failure(Failure.Kind.GOAL, "hard"))))
                .hasSize(1001)
                .endsWith("check: soft 1000", "goal: hard");
    }

    @Test
    void aCertainLinkReplacesAGuessAtIt() {
        CausalLink guess = new CausalLink("lever", "door", "open", false);
        CausalLink certain = new CausalLink("lever", "door", "open", true);
        CausalLink other = new CausalLink("lever", "gate", "open", false);
        log.addLinkSource(() -> List.of(guess, other));
        log.addLinkSource(() -> List.of(certain));
        assertThat(result().links()).containsExactly(other, certain);
    }

    @Test
    void onlyTheLatestSixtyFourLearnersAreAskedAtTheEnd() {
        String[] time = {"early"};
        IntStream.range(0, 66)
                .forEach(number ->
                        log.addLinkSource(() -> List.of(new CausalLink("lever" + number, time[0], "open", true))));
        time[0] = "late";
        assertThat(result().links()).extracting(CausalLink::changes).hasSize(66).startsWith("early", "early", "late");
    }

    @Test
    void aSolvedTargetIsAPassedCheck() {
        Event.Solved solved = new Event.Solved(0, List.of(), List.of(), "door", null);
        log.solved("quest", solved);
        assertThat(result().checksPassed()).isEqualTo(1);
        assertThat(game.events).endsWith(solved);
    }

    @Test
    void aWarningIsInBothTheResultAndTheEvents() {
        log.warn("door", "it creaks");
        assertThat(result().warnings()).containsExactly("door: it creaks");
        assertThat(game.agentEvents(Event.Kind.WARNING)).containsExactly("0 A door it creaks");
    }
}
