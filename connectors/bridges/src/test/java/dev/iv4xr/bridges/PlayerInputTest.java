package dev.iv4xr.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Control;
import dev.iv4xr.engine.connector.Examiner;
import dev.iv4xr.engine.connector.GameException;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Space;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.testkit.BridgeConformance;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.Needs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Controls, widgets, the census and flat scenes, from the connector API through the socket to the Python bridge. */
@Needs("python3")
class PlayerInputTest {
    private static final String IN_PLAY =
            "reset = OrchardGame.reset; OrchardGame.reset = lambda game, *a: reset(game, *a) or game.orchard.start()\n";

    @Test
    void aMenuIsPlayedWithoutABody() {
        try (GameDriver driver = Bridges.orchard("").start()) {
            assertThat(driver.view().hasBody()).isFalse();
            assertThat(driver.view().widgets().get(0))
                    .isEqualTo(new Widget(
                            "name", "field", Widget.Kind.FIELD, "", true, false, Map.of("placeholder", "Your name")));
            assertThat(driver.click("start")).isEqualTo(new Outcome.Refused("it is disabled"));
            assertThat(driver.step(new Command.Type("x", "quit"))).isEqualTo(new Outcome.Refused("it takes no text"));
            assertThat(driver.step(new Command.Type("Zo", "name"))).isEqualTo(Outcome.DONE);
            assertThat(driver.step(new Command.Type("ë", null))).isEqualTo(Outcome.DONE);
            assertThat(driver.click("start")).isEqualTo(Outcome.DONE);
            assertThat(driver.view().self().properties()).containsEntry("name", "Zoë");
            assertThat(driver.view().widgets()).isEmpty();
        }
    }

    @Test
    void anInputIsHeldForItsTicks() {
        try (GameDriver driver = Bridges.orchard(IN_PLAY).start()) {
            assertThat(driver.offer().ticks()).isEqualTo(6);
            assertThat(driver.offer().controls()).contains(new Control("down", Control.Kind.BUTTON, List.of("Down")));
            assertThat(driver.session().arena().space()).isEqualTo(new Space(Space.Kind.TOP_DOWN, true));
            driver.press("down");
            assertThat(driver.position()).isEqualTo(new Vec3(160, 0, 132));
            assertThat(driver.view().self().velocity()).isEqualTo(new Vec3(0, 0, 120));
            driver.step(new Command.Input(Map.of("left", 1.0), 2, null));
            assertThat(driver.position()).isEqualTo(new Vec3(156, 0, 132));
            assertThat(driver.view().self().facing()).isEqualTo(new Vec3(-1, 0, 0));
        }
    }

    @Test
    void theCensusIsOfOneTypeOrOfAll() {
        try (GameDriver driver = Bridges.orchard(IN_PLAY).start()) {
            assertThat(driver.session().census("Apple"))
                    .hasSize(3)
                    .isEqualTo(driver.session().census(null));
            assertThat(driver.session().census("Pear")).isEmpty();
        }
    }

    @Test
    void aClickIntoTheWorldHasItsPointAndButton() {
        try (GameDriver driver = Bridges.orchard(
                        "OrchardGame.click_at = lambda _, *given: Outcome('refused', str(given))")
                .start()) {
            assertThat(driver.step(new Command.ClickAt(new Vec3(1.5, 0, 2), true, false)))
                    .isEqualTo(new Outcome.Refused("('picker', [1.5, 0.0, 2.0], True)"));
            assertThat(driver.step(new Command.ClickAt(Vec3.ZERO, false, true)))
                    .isEqualTo(new Outcome.Refused("('picker', [0.0, 0.0, 0.0], False)"));
        }
    }

    @Test
    void aGameThatQuitsGivesItsExitCode() {
        try (GameDriver driver = Bridges.orchard("OrchardGame.click_widget = lambda *_: sys.exit(7)")
                .start()) {
            assertThatThrownBy(() -> driver.click("quit"))
                    .isInstanceOfSatisfying(
                            GameException.class,
                            fault -> assertThat(fault.exitCode()).hasValue(7));
        }
    }

    @Test
    void aGameInPlayHasItsControlsChecked() throws IOException {
        assertThat(BridgeConformance.check(Bridges.orchard(IN_PLAY)))
                .allMatch(finding -> finding.grade() == Examiner.Grade.PASSED)
                .extracting(Examiner.Finding::check)
                .contains(
                        "an input lets time pass",
                        "a control is let go",
                        "an unknown widget is refused",
                        "the census holds what is seen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
   OrchardGame.hold_controls = lambda game, _, held: game.orchard.keys.update(held)                     | as far when they are let go
   obey = Bridge._obey; Bridge._obey = lambda *a: DONE if a[2]['do'] == 'idle' else obey(*a)            | as if it still were
   Bridge._refusal = lambda *_, **__: None                                                              | 'no-such-widget' must have the outcome
   view = OrchardGame.view; OrchardGame.view = lambda *a: dict(view(*a), position=[1, 2, 0])            | every position's y must be 0
   OrchardGame.report_widgets = lambda _: [{'id': 'apple1'}]                                            | a widget has the id of an entity
   OrchardGame.report_widgets = lambda _: [{'id': 'a'}, {'id': 'a'}]                                    | each widget needs an id of its own
   OrchardGame.report_widgets = lambda _: [{'id': 'a', 'kind': 'buton'}]                                | did you mean 'button'?
   OrchardGame.describe = lambda _: {'agents': ['picker'], 'space': '2d'}                               | result.space is
   hello = OrchardGame.hello; OrchardGame.hello = lambda game: dict(hello(game), capabilities=['lock-step']) | need the capability 'controls'
   view = OrchardGame.view; OrchardGame.view = lambda *a: dict(view(*a), entities=[{'id': 'x', 'type': 'Pear', 'position': [0, 0, 0]}]) | the census lacks 'x'
   """)
    void aFlawIsFoundWithWhatToFix(String flaw, String fix) throws IOException {
        assertThat(BridgeConformance.check(Bridges.orchard(IN_PLAY + flaw)))
                .extracting(Examiner.Finding::advice)
                .anyMatch(advice -> advice.contains(fix));
    }
}
