package dev.iv4xr.engine.tactic;

import static dev.iv4xr.engine.Goals.after;
import static dev.iv4xr.engine.Goals.count;
import static dev.iv4xr.engine.Goals.countUp;
import static dev.iv4xr.engine.Goals.expression;
import static dev.iv4xr.engine.Goals.firstOf;
import static dev.iv4xr.engine.Goals.reasons;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.SketchGame;
import dev.iv4xr.engine.agent.Operand;
import dev.iv4xr.engine.event.TestResult;
import dev.iv4xr.engine.goal.Goal;
import dev.iv4xr.engine.library.Assert;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTacticsTest {
    private static final Tactic B = TacticActions.instant(Goal.SUCCEED, "b");

    private final SketchGame corridor = new SketchGame("#########\n#A......#\n#########");

    private static MoveTarget east(double x) {
        return new MoveTarget.Point(new Vec3(x, 0, 1), 0.3);
    }

    private static TestResult play(SketchGame game, long cycles, Tactic tactic) {
        return game.play(new Achieve(scope -> scope.belief().cycle() >= cycles, tactic), cycles, 1);
    }

    @Test
    void aComputedAimStandsUntilTheWalkEnds() {
        Tactic onward = new NavigateTo(
                scope -> east(Math.round(scope.belief().position().x()) + 2));
        play(corridor, 12, PriorityTactic.of(onward, B));
        assertThat(corridor.actions().stream().distinct())
                .containsExactly("navigate-to (3, 0, 1)", "b", "navigate-to (5, 0, 1)");
    }

    @ParameterizedTest
    @CsvSource({"1, 7", "2, 6"})
    void aComputedAimOutlastsABreakOfOneCycleButNoMore(int length, int aim) {
        Tactic cuttingIn = new GuardedTactic(scope -> scope.belief().cycle() == 1, after(1 + length)::holdsIfSeen, B);
        play(
                corridor,
                5,
                PriorityTactic.of(
                        cuttingIn, new NavigateTo(scope -> east(scope.belief().cycle() == 0 ? 7 : 6))));
        assertThat(corridor.actions()).endsWith("navigate-to (" + aim + ", 0, 1)");
    }

    @Test
    void aSeqStaysWithExploringUntilAllIsSeen() {
        SketchGame game = new SketchGame("#######\n#A....#\n#####.#\n#x....#\n#######");
        game.play(
                new Achieve(
                        scope -> count(scope) > 0,
                        new SequenceTactic(List.of(Explore.ACTION, TacticActions.instant(countUp(), "b")))),
                100,
                1);
        assertThat(game.actions().stream().distinct()).containsExactly("explore", "b");
        assertThat(game.feet.z()).isGreaterThan(2);
    }

    @Test
    void exploringNamesWhatShutsItIn() {
        SketchGame game = new SketchGame("########\n#A.D...#\n########");
        assertThat(reasons(play(game, 50, PriorityTactic.of(Explore.ACTION, TacticActions.ABORT))))
                .containsExactly("unreachable: nothing reachable is left to explore; the way is blocked by D");
    }

    @Test
    void withoutUnstuckAStallFailsAsStuck() {
        SketchGame game = new SketchGame("#######\n#A.?..#\n#######");
        assertThat(reasons(play(game, 200, new NavigateTo(Operand.of(east(5))))))
                .singleElement()
                .asString()
                .matches("stuck: stuck at \\(2.*, 0, 1\\) on the way to \\([45].*\\)");
    }

    @Test
    void aWalkThatIsGivenUpIsCounted() {
        Goal walk = new Achieve(scope -> false, new NavigateTo(Operand.of(east(5))));
        Goal counted = new Assert(expression(scope -> scope.agent().groundMap().walksGivenUp() == 1), false, false);
        SketchGame game = new SketchGame("#######\n#A.?..#\n#######");
        assertThat(reasons(game.play(firstOf(walk, counted), 200, 1))).isEmpty();
    }

    @Test
    void unstuckGetsRoundWhatTheGameDoesNotReport() {
        SketchGame game = new SketchGame("#######\n#.....#\n#A.?..#\n#.....#\n#######");
        Tactic tactic = PriorityTactic.of(
                TacticActions.UNSTUCK, new NavigateTo(Operand.of(new MoveTarget.Point(new Vec3(5, 0, 2), 0.3))));
        assertThat(reasons(game.play(new Achieve(scope -> game.feet.x() > 4.5, tactic), 500, 1)))
                .isEmpty();
        assertThat(game.actions()).contains("unstuck");
    }
}
