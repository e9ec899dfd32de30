package dev.iv4xr.runner.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.SpecRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WalkingByInputTest {
    private static final String ROOMS = "map: '########### #@..#.....# #...#.###.# #.......#F# ###########'";

    @TempDir
    Path folder;

    static Stream<String> games() {
        List<String> games = new ArrayList<>();
        for (String steering : List.of(
                "scheme: world",
                "scheme: camera",
                "scheme: tank",
                "controls: stick_x stick_y",
                "controls: stick_x stick_y, scheme: camera",
                "controls: b1 b2 b3 b4_exit b5 b6",
                "inertia: 0.6",
                "acceleration: 10",
                "scheme: orbit",
                "scheme: orbit, acceleration: 10",
                "inertia: 0.4, scheme: camera",
                "space: top-down, scale: 32")) {
            for (String rest : List.of(
                    "ticks: 1",
                    "ticks: 6",
                    "ticks: 1, layout: mesh",
                    "ticks: 6, layout: mesh",
                    "ticks: 1, layout: graph",
                    "ticks: 6, layout: cells")) {
                games.add(steering + ", " + rest);
            }
        }
        games.addAll(List.of(
                "scheme: tiles, space: top-down, scale: 64",
                "scheme: tiles, space: top-down, scale: 64, ticks: 6",
                "scheme: click, layout: mesh",
                "cycle: 0.0167",
                "cycle: 0.0167, scheme: camera, layout: mesh"));
        return games.stream();
    }

    @ParameterizedTest
    @MethodSource("games")
    void anAgentFindsOutHowItIsSteeredAndWalksThereAndBack(String game) throws IOException {
        double scale = game.contains("scale: 32") ? 32 : game.contains("scale: 64") ? 64 : 1;
        SpecRun run =
                Arcade.play(folder, ROOMS + ", " + game, """
                - approach: flag1
                - assert: agent.position.x > %s
                - go-to: [%s, %s]
                - assert: distance(agent, [%2$s, %3$s]) < %s
                """.formatted(8 * scale, 2 * scale, 2 * scale, 0.5 * scale));

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void inASideViewItJumpsOverWhatStopsIt() throws IOException {
        SpecRun run = Arcade.play(
                folder,
                "space: side, scale: 16, ticks: 6, map: '########## #........# #........# #........# #@..#...F# ##########'",
                """
                - approach: flag1
                - go-to: [32]
                - assert: agent.position.x < 40 && agent.position.y > 48
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void aWalkEndsInABottomlessPitWithNoOracleToStopIt() throws IOException {
        SpecRun run = SpecRun.spec(folder, """
                sut: {connector: arcade, with: {space: side, controls: left right, map: '#@.........F# ####.......##'}}
                tests:
                  - name: test
                    oracles: [{name: fall, severity: off}]
                    goal: [approach: flag1]
                """);

        assertThat(run.events(0, Event.Exchange.class)).hasSizeLessThan(1000);
        assertThat(run.verdict(0)).startsWith("unreachable");
    }

    @Test
    void itExploresWithoutALayoutOrFollowsTheCensus() throws IOException {
        SpecRun exploring = Arcade.play(folder, ROOMS + ", sight: 2, ticks: 6", "approach: {type: Flag}");
        SpecRun told = Arcade.play(
                folder,
                ROOMS + ", sight: 2, ticks: 6, census: true",
                "[{assert: \"!seen('flag1')\"}, {approach: flag1}]");

        assertThat(List.of(exploring.verdict(0), told.verdict(0))).containsOnly("passed");
        assertThat(told.result(0).cycles()).isLessThan(exploring.result(0).cycles());
    }

    @Test
    void itKeepsOffHazards() throws IOException {
        assertThat(Arcade.play(
                                folder,
                                "ticks: 6, map: '######### #.......# #@..^..F# #.......# #########'",
                                "approach: flag1")
                        .verdict(0))
                .isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"layout: mesh", "layout: none"})
    void itTakesASearchToShowThatAGameWithControlsHasNoWay(String layout) throws IOException {
        SpecRun run = Arcade.play(
                folder, layout + ", ticks: 6, map: '######## #@.##.F# ########'", "must-fail: {approach: flag1}");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).evidence())
                .singleElement()
                .asString()
                .contains("a search over the controls stopped finding new places");
    }

    @Test
    void aSearchFindsTheControlsThatAWallKeptFromItsFirstTrials() throws IOException {
        String map = "############ #@........^# #########.## #F........## ############";

        SpecRun run = Arcade.play(folder, "controls: b1 b2 b3 b5, map: '" + map + "'", "must-fail: {approach: flag1}");

        assertThat(run.verdict(0)).startsWith("goal: the goal succeeded");
    }

    @Test
    void aGameWhoseControlsDoNothingSaysSo() throws IOException {
        assertThat(Arcade.play(folder, ROOMS + ", controls: attack b6", "approach: flag1")
                        .verdict(0))
                .startsWith("inconclusive")
                .contains("no control or click that the agent tried moves it");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scheme: world", "scheme: camera", "scheme: tank, controls: left right up down"})
    void itFacesATarget(String game) throws IOException {
        SpecRun run = Arcade.play(
                folder,
                game
                        + ", ticks: 6, map: '######### #F......# #.......# #.......# #...@...# #.......# #.......# #########'",
                """
                - face: flag1
                - assert: agent.facing.x < -0.3 && agent.facing.z < -0.3
                """);

        assertThat(run.verdict(0)).isEqualTo("passed");
    }
}
