package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.ManualAgent;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FailureAttributionTest {
    private final FailureAttribution attribution = new FailureAttribution();
    private final ManualAgent agent = new ManualAgent(new DoorGame("####\n#@a#\n####", "")).watchedBy(attribution);

    private static Failure failure(Failure.Kind kind, String message) {
        return Failure.outsideGame(kind, message, null);
    }

    private String causeOfCrash() {
        return attribution
                .occurrenceOf(failure(Failure.Kind.CRASH, ""))
                .orElseThrow()
                .subject();
    }

    @Test
    void aCrashGoesByTheActionOfTheLastTwoSeconds() {
        assertThat(causeOfCrash()).isEmpty();
        agent.idle(5);
        agent.use("a");
        agent.idle(2);
        assertThat(causeOfCrash()).isEqualTo("interact switch");

        agent.look();
        assertThat(causeOfCrash()).isEmpty();
        agent.act("shout", Map.of());
        assertThat(causeOfCrash()).isEqualTo("act shout");
    }

    @Test
    void breakdownsAndLostPositionsAreBugsThatDerail() {
        Map.of(Failure.Kind.CRASH, "crash", Failure.Kind.HANG, "hang", Failure.Kind.ORACLE, "nan-position")
                .forEach((kind, name) -> assertThat(attribution.occurrenceOf(failure(kind, "")))
                        .contains(new BugOccurrence(name, true, "", null, null, true, failure(kind, ""))
                                .inCases(List.of("near a switch"))));
    }

    @Test
    void aFailedCheckGoesByItsConditionAlone() {
        Failure failed = failure(Failure.Kind.CHECK, "`it.isOpen` is false of door1");

        assertThat(attribution.occurrenceOf(failed))
                .contains(new BugOccurrence("check", true, "`it.isOpen", "", null, false, failed));
    }

    @Test
    void aDeathOrAWrongExpressionIsNoBugOfTheGame() {
        assertThat(attribution.occurrenceOf(failure(Failure.Kind.DIED, ""))).isEmpty();
        assertThat(attribution.occurrenceOf(failure(Failure.Kind.CHECK, "").asUnanswered()))
                .isEmpty();
    }

    @Test
    void twoErrorsAfterOneActionAreTwoCrashes() {
        agent.use("a");

        assertThat(crash("KeyError: 1").isOfSameBug(crash("KeyError: 2"))).isTrue();
        assertThat(crash("KeyError: 1").isOfSameBug(crash("ValueError: 1"))).isFalse();
    }

    private BugOccurrence crash(String lastLine) {
        return attribution
                .occurrenceOf(failure(Failure.Kind.CRASH, "").withLog(List.of(lastLine)))
                .orElseThrow();
    }
}
