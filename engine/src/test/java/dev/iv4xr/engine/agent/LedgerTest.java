package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.episode.Stage;
import dev.iv4xr.engine.event.Event;
import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.event.Link;
import dev.iv4xr.engine.event.Result;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Stage stage = new Stage();
    private final Ledger ledger = new Ledger(stage.events::add);
    private final Scope scope = stage.scope(ledger);
    private final Journal journal = scope.agent().journal();

    private Result result(Failure... last) {
        return ledger.result(List.of(last), 0, 0);
    }

    @Test
    void itKeepsAThousandSoftFailuresAndThenTheOneThatStoppedTheTest() {
        IntStream.rangeClosed(1, 1005)
                .forEach(number -> journal.failLater(scope.failure(Failure.Kind.CHECK, "soft " + number)));
        assertThat(reasons(result(scope.failure(Failure.Kind.GOAL, "hard"))))
                .hasSize(1001)
                .endsWith("check: soft 1000", "goal: hard");
    }

    @Test
    void aCertainLinkReplacesAGuessAtIt() {
        Link guess = new Link("lever", "door", "open", false);
        Link certain = new Link("lever", "door", "open", true);
        Link other = new Link("lever", "gate", "open", false);
        journal.learner(() -> List.of(guess, other));
        journal.learner(() -> List.of(certain));
        assertThat(result().links()).containsExactly(other, certain);
    }

    @Test
    void onlyTheLatestSixtyFourLearnersAreAskedAtTheEnd() {
        String[] time = {"early"};
        IntStream.range(0, 66)
                .forEach(number -> journal.learner(() -> List.of(new Link("lever" + number, time[0], "open", true))));
        time[0] = "late";
        assertThat(result().links()).extracting(Link::changes).hasSize(66).startsWith("early", "early", "late");
    }

    @Test
    void aSolvedQuestIsAPassedCheck() {
        Event.Solved solved = new Event.Solved("A", 0, List.of(), List.of(), "door", null);
        journal.solved("quest", solved);
        assertThat(result().checksPassed()).isEqualTo(1);
        assertThat(stage.events).endsWith(solved);
    }

    @Test
    void aWarningIsInBothTheResultAndTheEvents() {
        journal.warn("door", "it creaks");
        assertThat(result().warnings()).containsExactly("door: it creaks");
        assertThat(stage.happenings(Event.Kind.WARNING)).containsExactly("0 A door it creaks");
    }
}
