package dev.iv4xr.engine.agent;

import static dev.iv4xr.engine.episode.ScriptedGame.door;
import static dev.iv4xr.engine.episode.ScriptedGame.thing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.episode.ScriptedGame;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VacuityWarningsTest {
    private final ScriptedGame game = new ScriptedGame().show("A", door(true));
    private final TestTotals totals = new TestTotals(event -> {});
    private final GoalScope scope = game.scope(totals);
    private final VacuityWarnings vacuityWarnings = scope.agent().vacuityWarnings();

    private List<String> warnings() {
        vacuityWarnings.warn(scope.agent().log());
        return totals.result(List.of(), 0, 0).warnings();
    }

    @Test
    void onlyANameThatLooksLikeASlipGetsAWarning() {
        List.of("door", "dooor", "treasure").forEach(vacuityWarnings::askedForId);
        List.of("Thing", "Thnig", "Enemy")
                .forEach(type -> assertThat(vacuityWarnings.askedForType(type)).isEmpty());
        assertThat(warnings())
                .containsExactly(
                        "id 'dooor': it was asked for and never seen; did you mean 'door'?",
                        "type 'Thnig': it was asked for and never seen; did you mean 'Thing'?");
    }

    @Test
    void anIdThatTurnsUpLaterWasNoSlipEvenIfItGoesAgain() {
        vacuityWarnings.askedForId("doors");
        game.show("A", thing("doors", Map.of())).advance(scope, Command.IDLE);
        game.gone.add("doors");
        game.show("A").advance(scope, Command.IDLE);
        assertThat(warnings()).isEmpty();
    }

    @Test
    void aTypeInAnotherCaseIsWrongAtOnce() {
        assertThat(vacuityWarnings.askedForType("thing"))
                .contains("nothing seen has the type 'thing'; did you mean 'Thing'?");
    }

    @Test
    void itKeepsAHundredNamesOfEachKind() {
        IntStream.range(0, 99).mapToObj(number -> "other" + number).forEach(name -> {
            vacuityWarnings.askedForId(name);
            vacuityWarnings.askedForType(name);
        });
        List.of("dooor", "doors").forEach(vacuityWarnings::askedForId);
        List.of("Thnig", "Things").forEach(vacuityWarnings::askedForType);
        assertThat(warnings())
                .extracting(warning -> warning.split(":", -1)[0])
                .containsExactly("id 'dooor'", "type 'Thnig'");
    }

    @Test
    void aListThatWasEmptyEachTimeTestedNothing() {
        List.of(false, true, false).forEach(hadItems -> vacuityWarnings.ranged("doors", hadItems));
        vacuityWarnings.ranged("gates", false);
        assertThat(Stream.of("doors", "gates", "unasked").filter(vacuityWarnings::hadItems))
                .containsExactly("doors");
        assertThat(warnings()).containsExactly("gates: it was empty each time, so its `all` tested nothing");
    }

    @Test
    void aSlipInTheIdOfWhatHasGoneGetsAWarningAndSoDoesAType() {
        game.gone.add("door");
        game.show("A").advance(scope, Command.IDLE);
        List.of("dooor", "Thing").forEach(vacuityWarnings::askedForId);
        assertThat(warnings())
                .containsExactly(
                        "id 'dooor': it was asked for and never seen; did you mean 'door'?",
                        "id 'Thing': it was asked for and never seen; that is a type, and no id");
    }
}
