package dev.iv4xr.runner.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.event.Event;
import dev.iv4xr.runner.SpecRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    /** Walking dies in the first pit. */
    static final String PITS = """
            ####################
            #..................#
            #.............c..F.#
            #.......c....#######
            #@.........#########
            ####..###..#########
            ####^^###^^#########
            ####################
            """;

    /** The key lies behind the start, on a ledge. */
    private static final String LOCKED = """
            ##################
            #k...........D...#
            ##...........D...#
            #..##........D...#
            #.......@....D.F.#
            ##################
            """;

    private static final String WALLED = """
            ############
            #.......#..#
            #.......#..#
            #.......#..#
            #@..c...#.F#
            ############
            """;

    private static final String TIMED = """
            ########################
            #@..~~..~~..~~..~~...F.#
            ########################
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "checkpoints: whole",
                "checkpoints: none",
                "reports: nothing",
                "reports: velocity, sight: '60'",
                "controls: b1 b2 b3 b4 b5",
                "controls: b1 b2 b3 b4 b5, reports: gone"
            })
    void itJumpsToAFlagWhateverTheGameReports(String game) throws IOException {
        SpecRun run =
                Ledges.play(folder, PITS, game, "- approach: Flag\n- assert: agent.alive && agent.position.x > 260");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).measures()).containsKey("search.frames");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "go-to: [280, 80]",
                "solve: {reach: Flag}",
                "solve: {until: agent.coins == 2}",
                "approach: {type: Flag}",
                "observe: Flag",
                "collect: {type: Coin, at-least: 2}",
                "collect: {type: Coin}"
            })
    void eachStepThatMovesSearchesForWhatItHasNotSeen(String step) throws IOException {
        assertThat(Ledges.play(folder, PITS, "reports: grounded, sight: '50'", step)
                        .verdict(0))
                .isEqualTo("passed");
    }

    @Test
    void collectingWithoutACensusLeavesNoUnseenCoin() throws IOException {
        SpecRun run = Ledges.play(
                folder, PITS, "reports: gone, sight: '50'", "- collect: {type: Coin}\n- assert: agent.coins == 2");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"checkpoints: whole", "checkpoints: none", "reports: nothing, sight: '50'"})
    void itFetchesAKeyFromBehindTheStart(String game) throws IOException {
        assertThat(Ledges.play(folder, LOCKED, game, "approach: Flag").verdict(0))
                .isEqualTo("passed");
    }

    @Test
    void theTraceIsOnePlayInAWorldWithNoRestore() throws IOException {
        Ledges.RESTORED.clear();

        SpecRun run = Ledges.play(folder, PITS, "checkpoints: whole", "approach: Flag");

        assertThat(Ledges.RESTORED).extracting(AtomicBoolean::get).containsExactly(false, true, false);
        assertThat(run.events(0, Event.PlayDiscarded.class)).hasSize(1);
        assertThat(run.result(0).cycles()).isLessThan(400);
    }

    @Test
    void itRepeatsWithItsSeedAndSpendsNoBudget() throws IOException {
        String spec = Ledges.spec(PITS, "sight: '99'", "budget: 200\ngoal: [approach: Flag]");

        SpecRun one = SpecRun.spec(folder, spec);
        SpecRun other = SpecRun.spec(folder, spec);

        assertThat(one.verdict(0)).isEqualTo("passed");
        assertThat(one.result(0).measures().get("search.frames")).isGreaterThan(200);
        assertThat(one.events(0, Event.Sample.class)).isEqualTo(other.events(0, Event.Sample.class));
    }

    @Test
    void idleJobsJoinIn() throws IOException {
        Ledges.RESTORED.clear();

        SpecRun run =
                SpecRun.spec(folder, Ledges.spec(WALLED, "sight: '999'", "goal: [must-fail: {approach: Flag}]"), 1, 2);

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(Ledges.RESTORED).hasSizeGreaterThan(3);
    }

    @Test
    void mustFailPassesOnTheSizeOfAnExhaustedSearch() throws IOException {
        SpecRun run = Ledges.play(folder, WALLED, "sight: '999'", "must-fail: {approach: Flag}");

        assertThat(run.result(0).evidence())
                .singleElement()
                .asString()
                .containsPattern("after \\d+ plays over \\d+ places")
                .contains("it left out pause, quit");
        assertThat(run.events(0, Event.GroundReached.class))
                .singleElement()
                .satisfies(ground -> assertThat(ground.points())
                        .allMatch(point -> point.x() < 128)
                        .hasSizeGreaterThan(10));
    }

    @Test
    void mustFailFailsIfAJumpGetsRound() throws IOException {
        String low =
                WALLED.replace("#.......#..#\n#.......#..#\n#.......#..#", "#..........#\n#..........#\n#.......#..#");

        assertThat(Ledges.play(folder, low, "sight: '999'", "must-fail: {approach: Flag}")
                        .verdict(0))
                .startsWith("goal: the goal succeeded");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "must-fail: {approach: Flg} | sight: '999' | vacuous",
                "must-fail: {go-to: [5000, 16]} | sight: '999' | inconclusive",
                "must-fail: {approach: Flag} | flaw: real-time, checkpoints: none | inconclusive"
            })
    void mustFailNeedsEvidence(String step, String game, String kind) throws IOException {
        assertThat(Ledges.play(folder, WALLED, game, step).verdict(0)).startsWith(kind);
    }

    @Test
    void checkpointsThatLoseTheKeyProveNothing() throws IOException {
        SpecRun run = Ledges.play(
                folder,
                LOCKED.replace('k', 'c').replace('D', '#').replace(".@.", "c@."),
                "checkpoints: lossy",
                "collect: {type: Coin}");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @Test
    void aPathThatDoesNotRepeatIsRepaired() throws IOException {
        SpecRun run = Ledges.play(folder, TIMED, "checkpoints: inexact", "approach: Flag");

        assertThat(run.verdict(0)).isEqualTo("passed");
        assertThat(run.result(0).measures().get("search.repairs")).isPositive();
    }

    @Test
    void aGameThatNeverRepeatsEndsWithAReason() throws IOException {
        SpecRun run = Ledges.play(
                folder,
                TIMED.replace("~~..", "~~..".repeat(5)).replace("#".repeat(24), "#".repeat(88)),
                "flaw: wind",
                "approach: Flag");

        assertThat(run.verdict(0)).startsWith("inconclusive").contains("did not repeat");
    }

    @ParameterizedTest
    @ValueSource(strings = {"approach: Flag", "must-fail: {do: {approach: Flag}, kind: budget}"})
    void theTimeoutEndsItAsBudgetWithItsNearestMiss(String step) throws IOException {
        String wide = WALLED.replace("#.......#", "#" + ".".repeat(3000) + "#")
                .replace("#@..c...#", "#@" + ".".repeat(2999) + "#")
                .replace("############", "#".repeat(3005));
        SpecRun run = SpecRun.spec(folder, Ledges.spec(wide, "checkpoints: none", "timeout: 6s\ngoal:\n  - " + step));

        assertThat(run.verdict(0))
                .startsWith("budget: the search ran out of time")
                .contains("came within");
    }

    @Test
    void aCrashThatTheSearchMeetsIsPlayedForReal() throws IOException {
        SpecRun run = Ledges.play(folder, PITS.replace('c', '!'), "sight: '999'", "must-fail: {go-to: [24, 96]}");

        assertThat(run.verdict(0)).startsWith("crash: the game exited with code 11");
        assertThat(run.result(0).cycles()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"checkpoints: whole", "checkpoints: none", "controls: b1 b2 b3 b4 b5, reports: nothing"})
    void survivingTakesASearchWhereStandingStillKills(String game) throws IOException {
        String map = "##### #@..# #...# #...# #.#.# #~#~# #####";

        SpecRun run = Ledges.play(folder, map, game, "- survive: 10s\n- assert: world.seconds >= 10");

        assertThat(run.verdict(0)).isEqualTo("passed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sight: '99'", "controls: b1 b2 b3 b4 b5, reports: nothing"})
    void noPauseSavesAnAgentThatCannotSurvive(String game) throws IOException {
        String map = "### #@# #.# #.# #.# #.# #.# #.# #.# #.# #.# #.# #.# #.# #.# #.# #^# ###";

        assertThat(Ledges.play(folder, map, game, "survive: 10s").verdict(0))
                .startsWith("died")
                .contains("the best play survived");
    }
}
