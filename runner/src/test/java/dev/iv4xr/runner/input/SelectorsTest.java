package dev.iv4xr.runner.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.SpecRun;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SelectorsTest {
    private static final String COINS = "ticks: 6, map: '########### #c.@.c#..c# #.........# #.m.......# ###########'";

    @TempDir
    Path folder;

    private String verdict(String with, String goal) throws IOException {
        return Arcade.play(folder, with, goal).verdict(0);
    }

    @Test
    void aSelectorMeansTheNearestMatch() throws IOException {
        assertThat(verdict(COINS, """
                - go-to: [7, 2]
                - check: {entity: {type: Coin}, that: it.id == 'coin2' || it.id == 'coin3'}
                - check: {entity: {type: Coin, that: it.position.x < 3}, that: it.id == 'coin1'}
                - approach: {that: it.hp > 0, within: 0.5, budget: 200}
                - assert: distance(agent, 'monster1') <= 0.5
                """)).isEqualTo("passed");
    }

    @Test
    void oneThatNeverMatchesListsWhatWasThere() throws IOException {
        assertThat(verdict(COINS + ", census: true, sight: 1", "approach: {type: coin, timeout: 1s}"))
                .startsWith(
                        "goal: after 1 s, nothing matches {type: coin}; did you mean 'Coin'? the types there are Coin (3), Monster (1)");
        assertThat(verdict(COINS + ", census: true", "must-fail: {approach: {type: Vault}}"))
                .startsWith("vacuous");
        assertThat(verdict(COINS, "approach: {type: Monster, that: it.hpp > 0}"))
                .contains("has no 'hpp'");
    }

    @Test
    void aHandlerFightsWhateverComesNear() throws IOException {
        assertThat(verdict("ticks: 6, map: '############# #@..m....m.F# #...........# #############'", """
                - interrupt:
                    do: {approach: flag1}
                    handlers:
                      - when: {type: Monster, near: 2}
                        do: [{face: {expr: it}}, {press: attack}]
                - assert: "!entities.exists(e, e.type == 'Monster')"
                """))
                .isEqualTo("passed");
    }

    @Test
    void aTacticAimsAtTheNearestMatchInEachCycle() throws IOException {
        assertThat(verdict("ticks: 6, map: '############# #@..m....m..# #...........# #############'", """
                achieve:
                  until: "!entities.exists(e, e.type == 'Monster')"
                  tactic:
                    first-of:
                      - {press: attack, when: {type: Monster, near: 2}}
                      - navigate-to: {type: Monster}
                """))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"census: true, sight: 2", "sight: 2", "sight: 2, layout: mesh"})
    void collectTakesAllThatTheSceneHas(String game) throws IOException {
        SpecRun run = Arcade.play(folder, COINS + ", " + game, "collect: {type: Coin}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.lastPlay(0, Event.Exchange.class).stream().flatMap(exchange -> exchange.removed().stream()))
                .containsExactlyInAnyOrder("coin1", "coin2", "coin3");
    }

    @Test
    void collectCountsOnlyWhatTheAgentTook() throws IOException {
        String game = COINS + ", census: true, rots: coin3";

        assertThat(verdict(game, "collect: {type: Coin}"))
                .startsWith("inconclusive")
                .contains("took 1 of 3", "coin3 went while the agent was not near");
        assertThat(verdict(game, "collect: {type: Coin, at-least: 2}")).isEqualTo("passed");
        assertThat(verdict(COINS + ", census: true", "collect: {type: Coin, at-least: 4}"))
                .startsWith("unreachable")
                .contains("took 3 of at least 4");
    }

    @Test
    void collectNamesThoseLeft() throws IOException {
        assertThat(verdict(
                        "census: true, space: top-down, scale: 10, ticks: 6, map: '######## #@c##.c# ########'",
                        "collect: {type: Coin}"))
                .startsWith("unreachable")
                .contains("took 1 of 2, and left coin2 at (60, 10)");
        assertThat(verdict(COINS + ", census: true, controls: left right up down", "collect: {type: Monster}"))
                .startsWith("unreachable")
                .contains(
                        "took 0 of 1, and left monster1 at (2, 0, 3) (touched, but not taken)",
                        "as in taken: it.collected");
    }

    @ParameterizedTest
    @CsvSource({"cion1, 'reports no such entity (nearest ids: coin1'", "Coin, 'so say {type: Coin}'"})
    void aSearchForAnIdThatTheGameLacksSaysSo(String id, String advice) throws IOException {
        assertThat(verdict("census: true, ticks: 6, map: '##### #@.c# #####'", "approach: " + id))
                .contains(advice);
    }

    @Test
    void aConditionMaySayWhatTakenMeans() throws IOException {
        assertThat(verdict(
                        "census: true, ticks: 6, map: '####### #L.@.L# #.....# #######'",
                        "[{collect: {type: Lever, taken: it.on}}, {assert: \"entities.all(e, e.on)\"}]"))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"approach: {type: Vault}", "achieve: {until: 'false', tactic: {navigate-to: {type: Vault}}}"})
    void runningOutOfBudgetOnATypoShowsNothing(String goal) throws IOException {
        assertThat(verdict(COINS, "must-fail: {kind: budget, do: {budget: 5, " + goal + "}}"))
                .startsWith("vacuous");
    }

    @Test
    void aCheckThatFindsNoMatchFailsAsACheck() throws IOException {
        assertThat(verdict(
                        COINS + ", census: true",
                        "first-of: [{check: {entity: {type: Vault, timeout: 1s}, that: it.open}}, succeed]"))
                .startsWith("check: did not get to see {type: Vault}: after 1 s, nothing matches");
    }

    @Test
    void aParamMayHoldTheSelectorOfAHandler() throws IOException {
        assertThat(SpecRun.spec(folder, """
            params: {foe: {type: Monster, near: 2}}
            sut: {connector: arcade, with: {map: '##### #@m.# #####'}}
            tests:
              - name: test
                goal:
                  interrupt:
                    do: {wait: {cycles: 1}}
                    handlers: [{when: "${foe}", do: {assert: it.hp == 0}}]
            """).verdict(0)).startsWith("check: `it.hp == 0` is false for monster1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itTakesASearchToShowThatNothingMatches(boolean checkpoints) throws IOException {
        SpecRun run = Arcade.play(
                folder,
                "sight: 1, ticks: 6, map: '######## #@.##.F# ########', checkpoints: " + checkpoints,
                "must-fail: {approach: {type: Flag, timeout: 1s}, may-be-unseen: true}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).evidence()).singleElement().asString().contains("stopped finding new places");
    }
}
