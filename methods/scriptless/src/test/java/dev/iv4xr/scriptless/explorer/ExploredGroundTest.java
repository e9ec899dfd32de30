package dev.iv4xr.scriptless.explorer;

import static dev.iv4xr.engine.model.TestModels.squares;
import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.belief.Belief;
import dev.iv4xr.engine.inference.GameCoverage;
import dev.iv4xr.engine.navigation.ReachableRegion;
import dev.iv4xr.engine.solver.DoorGame;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ExploredGroundTest {
    private final GameCoverage coverage = new GameCoverage();
    private final ExploredGround ground = new ExploredGround(coverage);

    private static Grid.Cell square(int x) {
        return new Grid.Cell(x, 0, 0);
    }

    /** The squares of a row, each as deep as its number. */
    private static ReachableRegion region(int from, int to, Set<Grid.Cell> harmful, Set<Grid.Cell> hidden) {
        Map<Grid.Cell, ReachableRegion.StandingPlace> places = squares(from, to).stream()
                .collect(
                        Collectors.toMap(cell -> cell, cell -> new ReachableRegion.StandingPlace(Vec3.ZERO, cell.x())));
        return new ReachableRegion(places, hidden, harmful, Map.of(), List.of());
    }

    @Test
    void aViewpointIsTheNearestHarmlessPlaceInReachThatTheThingWasSeenFrom() {
        DoorGame game = DoorGame.corridor("#@....X.A#", "");
        for (int x = 1; x <= 5; x++) {
            game.feet = new Vec3(x, 0, 1);
            ground.noteView(square(x), new Belief(game.observe("me")));
        }
        ReachableRegion region = region(0, 5, Set.of(square(4)), Set.of());

        assertThat(ground.viewpoint(game.things.get("A"), region))
                .isEqualTo(new ReachableRegion.StandingPlace(new Vec3(3, 0, 1), 3));
        assertThat(ground.viewpoint(game.things.get("X"), region)).isNull();
    }

    @Test
    void thereIsWorkUntilEachSquareIsWalkedOrGivenUp() {
        Set<Grid.Cell> places = squares(0, 5);
        squares(0, 4).forEach(coverage::noteWalked);
        assertThat(ground.hasWork(places)).isTrue();

        ground.giveUp(Set.of(square(4)));
        assertThat(ground.hasWork(places)).isFalse();
    }

    @Test
    void groundUnderAFixtureCountsOnlyOnceItHasBeenSeenFree() {
        Grid grid = Grid.of(1, Vec3.ZERO);
        coverage.noteGround("", grid, Map.of(square(0), false, square(1), false, square(2), false, square(3), false));
        coverage.noteWalked(square(3));
        coverage.noteGround("", grid, Map.of(square(2), true, square(3), true, square(4), true));
        coverage.note(region(0, 2, Set.of(), Set.of(square(1))));

        assertThat(coverage.maps().get(0).all()).containsOnly(square(0), square(1), square(3));
        assertThat(coverage.measures()).containsEntry("area", 0.6666).containsEntry("squaresSeen", 2.0);
    }

    @Test
    void aShareOfNothingMeetsNoMinimum() {
        coverage.noteGround("", Grid.of(1, Vec3.ZERO), Map.of());

        assertThat(coverage.measures().values()).containsOnly(0.0);
        assertThat(coverage.maps()).isEmpty();
    }
}
