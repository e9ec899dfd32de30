package dev.iv4xr.runner.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputStepsTest {
    private static final String HALL = "map: '############ #@.......^.# ############'";

    @TempDir
    Path folder;

    private String verdict(String with, String goal) throws IOException {
        return Arcade.play(folder, with, goal).verdict(0);
    }

    @Test
    void holdLastsItsTimeToTheTick() throws IOException {
        assertThat(verdict(HALL + ", ticks: 10, space: top-down, scale: 10", """
                - hold: {controls: [right], for: 500ms}
                - assert: distance(agent, [30, 10]) < 0.01 && agent.velocity.x > 39
                - hold: {controls: left, for: 250ms}
                - assert: distance(agent, [20, 10]) < 0.01
                - hold: {controls: {right: 1}, until: agent.position.x > 50}
                - assert: agent.position.x < 55
                """))
                .isEqualTo("passed");
    }

    @Test
    void holdFailsIfItsTimeIsUpFirst() throws IOException {
        assertThat(verdict(HALL, "hold: {controls: left, for: 1s, until: agent.position.x > 5}"))
                .startsWith("goal: after 1 s, `agent.position.x > 5` is still false");
    }

    @Test
    void eachPressIsANewOne() throws IOException {
        assertThat(verdict("map: '##### #@m.# #####'", """
                - hold: {controls: attack, for: 1s}
                - check: {entity: monster1, that: it.hp == 1}
                - press: attack
                - assert: "!seen('monster1')"
                """)).isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "press: jmup | has no control 'jmup'; did you mean 'jump'?",
                "hold: {controls: {jump: -1}, for: 1s} | 'jump' is a button, which is 0 or 1",
                "click: [1, 2] | needs the capability pointer",
                "go-to: [1, 2, 3] | (1, 2, 3) is no position in this side scene; write [x, y]"
            })
    void whatTheGameCannotDoIsNamed(String step, String message) throws IOException {
        assertThat(verdict("space: side", step)).contains(message);
    }

    @Test
    void aTestPassesThroughAMenuAndGoesOnAfterADeath() throws IOException {
        assertThat(verdict(HALL + ", title: true", """
                - type: {text: Bob, into: Your name}
                - type: {text: Ad, into: NameField}
                - type: a
                - check: {entity: {type: LineEdit}, that: it.text == 'Ada'}
                - click: {text: Start}
                - assert: agent.name == 'Ada' && world.scene == 'level'
                - hold: {controls: right, until: shows('Game over')}
                - assert: "!agent.alive && world.widgets.exists(w, w.id == 'Again' && w.enabled)"
                - wait: {cycles: 3}
                - click: Restart
                - go-to: [3, 1]
                """)).isEqualTo("passed");
    }

    @Test
    void aDeathThatNoStepWaitsForFailsTheTest() throws IOException {
        assertThat(verdict(HALL, "hold: {controls: right, for: 5s}")).startsWith("died");
        assertThat(verdict(HALL, "must-fail: {hold: {controls: right, for: 5s, until: shows('You win')}}"))
                .startsWith("died");
        assertThat(
                        verdict(
                                HALL,
                                "[{hold: {controls: right, until: '!agent.alive'}}, {click: Restart}, {hold: {controls: right, for: 5s}}]"))
                .startsWith("died");
        assertThat(verdict(HALL, "[{hold: {controls: right, until: '!agent.alive'}}, {go-to: [9, 1]}]"))
                .startsWith("died");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "click: Play now | goal: after 60 s, no widget matches 'Play now'; the widgets showing are Hint \"Press Start to play\", StartButton",
                "click: {text: Load, timeout: 2s} | goal: after 2 s, {text: Load} cannot be used: Load \"Load game\" (disabled)",
                "click: Secret | goal: after 60 s, 'Secret' cannot be used: Secret \"Secret\" (covered)",
                "click: options | inconclusive: after 60 s, 'options' fits several widgets",
                "type: {text: a, into: Quit} | goal: after 60 s, what matches 'Quit' takes no such input",
                "observe: {text: Star} | goal: after 60 s, nothing matches {text: Star}; the widgets showing are",
                "click: {text: game, timeout: 2s} | inconclusive: after 2 s, {text: game} fits several widgets",
                "click: {target: {text: Load, timeout: 2s}} | goal: after 2 s,",
                "{observe: {text: Star}, timeout: 2s} | goal: after 2 s,",
                "click: {text: Start, timeout: 1s} | passed",
                "interact: {text: Start, timeout: 1s} | goal: after 1 s, nothing matches {text: Start}; a widget does, but this step needs an entity",
                "must-fail: {kind: budget, do: {click: Laod, budget: 5}} | vacuous: the goal failed, but that shows nothing: nothing ever matched 'Laod'",
                "must-fail: {kind: budget, do: {click: Load, budget: 5}} | passed",
                "[{click: Start}, {must-fail: {click: Start, timeout: 1s}}] | passed",
                "must-fail: {click: Load} | passed",
                "must-fail: {click: Laod} | vacuous",
                "must-fail: {click: Laod, may-be-unseen: true} | passed"
            })
    void aWidgetThatCannotBeUsedIsExplained(String step, String expected) throws IOException {
        assertThat(verdict("title: true", step)).startsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true | [{click: Quit}, {expect-exit: 0}] | passed",
                "false | [{press: quit}, {expect-exit: 3}] | passed",
                "false | [{press: quit}, {expect-exit: 0}] | crash: the game exited with code 3, not 0",
                "false | [{hold: {controls: quit, until: agent.position.x > 9}}, {expect-exit: 3}] | crash",
                "false | [{press: quit}, {assert: agent.position.x > 9}, {expect-exit: 3}] | crash",
                "true | [{click: Quit}, expect-exit, {fail: later}] | goal: later",
                "true | [{click: Quit}] | crash",
                "true | [{click: Quit}, {click: Start}, {expect-exit: 0}] | crash",
                "true | [{click: Quit}, {if: 'false', then: {expect-exit: 0}}] | crash",
                "true | [{click: Quit}, {expect-exit: 0}, {press: jump}] | crash",
                "true | {expect-exit: 0, timeout: 1s} | goal: the game is still running after 1 s"
            })
    void onlyAnExpectedExitIsNoCrash(boolean title, String goal, String expected) throws IOException {
        assertThat(verdict("title: " + title, goal)).startsWith(expected);
    }

    @Test
    void interactUsesTheGamesOwnInputAndNeedsAVisibleEffect() throws IOException {
        String map = "ticks: 6, map: '######### #.......# #@..L..F# #.......# #########'";

        assertThat(verdict(map, "[{interact: lever1}, {check: {entity: lever1, that: it.on}}]"))
                .isEqualTo("passed");
        assertThat(verdict(map, "must-fail: {interact: flag1}"))
                .startsWith("goal: cannot tell whether using 'flag1' took effect");
        assertThat(verdict(
                        "scheme: tiles, controls: left right up down, map: '####### #@.#..# #....N# #######'",
                        "[{interact: npc1}, {click: Next}]"))
                .isEqualTo("passed");
    }

    @Test
    void waitTakesATimeToo() throws IOException {
        assertThat(Arcade.play(folder, HALL, "wait: {for: 1500ms}").result(0).cycles())
                .isEqualTo(15);
    }

    @Test
    void aDeathThatOnlyCoincidesWithAConditionIsNotAccepted() throws IOException {
        assertThat(verdict(HALL, "[{hold: {controls: right, until: agent.position.x > 8.5}}, {wait: {cycles: 1}}]"))
                .startsWith("died");
    }
}
