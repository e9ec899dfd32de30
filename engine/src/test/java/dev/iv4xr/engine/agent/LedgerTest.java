package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.episode.Stage;
import dev.iv4xr.engine.event.CausalLink;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.TestResult;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Stage stage = new Stage();
    private final TestTotals totals = new TestTotals(stage.events::add);
    private final GoalScope scope = stage.scope(totals);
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
        log.learner(() -> List.of(guess, other));
        log.learner(() -> List.of(certain));
        assertThat(result().links()).containsExactly(other, certain);
    }

    @Test
    void onlyTheLatestSixtyFourLearnersAreAskedAtTheEnd() {
        String[] time = {"early"};
        IntStream.range(0, 66)
                .forEach(number -> log.learner(() -> List.of(new CausalLink("lever" + number, time[0], "open", true))));
        time[0] = "late";
        assertThat(result().links()).extracting(CausalLink::changes).hasSize(66).startsWith("early", "early", "late");
    }

    @Test
    void aSolvedQuestIsAPassedCheck() {
        Event.Solved solved = new Event.Solved("A", 0, List.of(), List.of(), "door", null);
        log.solved("quest", solved);
        assertThat(result().checksPassed()).isEqualTo(1);
        assertThat(stage.events).endsWith(solved);
    }

    @Test
    void aWarningIsInBothTheResultAndTheEvents() {
        log.warn("door", "it creaks");
        assertThat(result().warnings()).containsExactly("door: it creaks");
        assertThat(stage.happenings(Event.Kind.WARNING)).containsExactly("0 A door it creaks");
    }
}
