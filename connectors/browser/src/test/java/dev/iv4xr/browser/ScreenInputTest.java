package dev.iv4xr.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.connector.Command;
import dev.iv4xr.engine.connector.Outcome;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.engine.world.Widget;
import dev.iv4xr.testkit.GameDriver;
import dev.iv4xr.testkit.Needs;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Widgets, keys, the mouse and the gamepad, on a page that is read by expressions. */
@Needs("chromium")
class ScreenInputTest {
    private static GameDriver game;

    @BeforeAll
    static void start() {
        game = Pages.page("widgets.html")
                .option("agent", "hero")
                .option("entities", Map.of("coin", "coins"))
                .option("hazard", "coin-2")
                .option("read", Map.of("seen", "seen", "score", "score", "scene", "this.level", "alive", "hero.hp > 0"))
                .start();
    }

    @AfterAll
    static void stop() {
        game.close();
    }

    @BeforeEach
    void reset() {
        game.reset(1);
    }

    private static Object seen() {
        return Pages.world(game, "seen");
    }

    @Test
    void widgetsAreWhatShows() {
        assertThat(game.view().widgets().stream()
                        .map(it -> it.id() + " " + it.kind() + " " + it.text() + (it.enabled() ? "" : " disabled")
                                + (it.covered() ? " covered" : "")))
                .containsExactly(
                        "h1 LABEL Title",
                        "start BUTTON Start",
                        "load BUTTON Load disabled",
                        "card BUTTON Play this",
                        "hero FIELD old",
                        "mode FIELD Easy",
                        "under BUTTON Under covered",
                        "far BUTTON Far");
    }

    @Test
    void clicksAndTypingReachOnlyWhatAPlayerCouldReach() {
        Stream.of("load", "under", "missing")
                .forEach(id -> assertThat(game.click(id)).isInstanceOf(Outcome.Refused.class));
        game.click("start");
        game.click("card");
        game.step(new Command.ClickAt(new Vec3(100, 0, 60), true, false));
        game.step(new Command.Type("Ada <b>\n", "hero"));
        assertThat(game.step(new Command.Type("Insane", "mode"))).isInstanceOf(Outcome.Refused.class);
        game.step(new Command.Type("Hard", "mode"));
        game.click("far");

        assertThat(seen()).isEqualTo(List.of("start", "card", "at 50,30 by 2", "sent Ada <b>", "2", "far"));
    }

    @Test
    void widgetsFollowChangesOfTextAndStyle() {
        game.press("pad-a");
        assertThat(game.view().widgets().get(0).text()).isEqualTo("Game over");
        game.press("pad-b");
        assertThat(game.view().widgets()).noneMatch(Widget::covered);
    }

    @Test
    void aClickMayLockThePointer() {
        game.step(new Command.ClickAt(new Vec3(100, 0, 60), false, false));

        assertThat(seen()).isEqualTo(List.of("at 50,30 by 0", "locked canvas"));
    }

    @Test
    void aKeyThatStaysDownIsPressedOnce() {
        game.press("left");
        game.press("left", "space");
        game.step(new Command.Input(Map.of("w", 1.0), 2, null));

        assertThat(seen())
                .isEqualTo(List.of(
                        "keydown ArrowLeft 37",
                        "keydown Space 32",
                        "keyup ArrowLeft 37",
                        "keyup Space 32",
                        "keydown KeyW 87",
                        "keyup KeyW 87"));
    }

    @Test
    void expressionsFollowTheVariablesOfAClosure() {
        assertThat(game.view().scene()).isEqualTo("cave");
        assertThat(Pages.world(game, "score")).isEqualTo(0.0);
        assertThat(game.entity("coin-2").roles()).containsExactly(Role.HAZARD);

        game.step(new Command.Input(Map.of("stick-x", -0.5, "pad-a", 1.0)));

        Pages.assertNear(game.position(), 7, 0, 20);
        assertThat(Pages.world(game, "score")).isEqualTo(30.0);
        assertThat(game.view().alive()).isFalse();
        assertThat(game.view().gone()).containsExactly("coin");
        Pages.assertNear(game.entity("coin-2").position(), 50, 0, 20);
    }

    @Test
    void enterAndTheSpaceBarClickTheButtonThatHasTheFocus() {
        game.click("start");
        game.press("enter");
        game.press("space");
        assertThat(seen()).isEqualTo(List.of("start", "start"));

        game.idle(1);

        assertThat(seen()).isEqualTo(List.of("start", "start", "start"));
    }
}
