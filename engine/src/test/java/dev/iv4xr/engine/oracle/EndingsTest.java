package dev.iv4xr.engine.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Failure;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.solver.Puppet;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EndingsTest {
    private final Endings endings = new Endings();
    private final Puppet puppet = new Puppet(new DoorGame("####\n#@a#\n####", "")).watchedBy(endings);

    private static Failure failure(Failure.Kind kind, String message) {
        return Failure.outsideGame(kind, message, null);
    }

    private String causeOfCrash() {
        return endings.symptomOf(failure(Failure.Kind.CRASH, "")).orElseThrow().subject();
    }

    @Test
    void aCrashGoesByTheActionOfTheLastTwoSeconds() {
        assertThat(causeOfCrash()).isEmpty();
        puppet.idle(5);
        puppet.use("a");
        puppet.idle(2);
        assertThat(causeOfCrash()).isEqualTo("interact switch");

        puppet.look();
        assertThat(causeOfCrash()).isEmpty();
        puppet.act("shout", Map.of());
        assertThat(causeOfCrash()).isEqualTo("act shout");
    }

    @Test
    void breakdownsAndLostPositionsAreBugsThatDerail() {
        Map.of(Failure.Kind.CRASH, "crash", Failure.Kind.HANG, "hang", Failure.Kind.ORACLE, "nan-position")
                .forEach((kind, name) -> assertThat(endings.symptomOf(failure(kind, "")))
                        .contains(new Symptom(name, true, "", null, true, failure(kind, ""))));
    }

    @Test
    void aFailedCheckGoesByItsConditionAlone() {
        Failure failed = failure(Failure.Kind.CHECK, "`it.isOpen` is false of door1");

        assertThat(endings.symptomOf(failed)).contains(new Symptom("check", true, "`it.isOpen", null, false, failed));
    }

    @Test
    void aDeathOrAWrongExpressionIsNoBugOfTheGame() {
        assertThat(endings.symptomOf(failure(Failure.Kind.DIED, ""))).isEmpty();
        assertThat(endings.symptomOf(failure(Failure.Kind.CHECK, "").asUnanswered()))
                .isEmpty();
    }
}
