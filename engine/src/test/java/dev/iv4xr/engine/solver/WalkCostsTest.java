package dev.iv4xr.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iv4xr.engine.navigation.ObstacleAreaGraph;
import dev.iv4xr.engine.navigation.obstacle.ObstacleShape;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WalkCostsTest {
    private static final ToDoubleFunction<ObstacleShape> SHUT = shape -> EffectPredictor.NEVER;

    private static ObstacleShape door(char id) {
        return new ObstacleShape(String.valueOf(id), new Box(Vec3.ZERO, Vec3.ZERO));
    }

    private static ObstacleAreaGraph.Place place(int area) {
        return new ObstacleAreaGraph.Place(area, new Vec3(10 * area, 0, 0), 0);
    }

    /** Areas in a row, ten apart. A letter is an area under that door, and {@code >} is one whose exit is a drop. */
    private static ObstacleAreaGraph row(String picture, int start) {
        List<ObstacleAreaGraph.Area> areas = new ArrayList<>();
        for (int i = 0; i < picture.length(); i++) {
            char symbol = picture.charAt(i);
            areas.add(new ObstacleAreaGraph.Area(
                    Character.isLetter(symbol) ? List.of(door(symbol)) : List.of(),
                    IntStream.of(i - 1, i + 1)
                            .filter(next -> next >= 0 && next < picture.length())
                            .mapToObj(WalkCostsTest::place)
                            .toList(),
                    symbol == '>' ? Set.of(i + 1) : Set.of()));
        }
        return new ObstacleAreaGraph(areas, place(start), Map.of(), List.of());
    }

    private static WalkCosts walks(String picture, int start, ToDoubleFunction<ObstacleShape> penalty) {
        return new WalkCosts(row(picture, start), place(start), penalty);
    }

    @Test
    void aWalkCostsItsLengthAndEachDoorsPenaltyOnce() {
        WalkCosts walks = walks(".AA.B.", 0, shape -> shape.entity().equals("A") ? 3 : 4);

        assertThat(walks.costTo(place(3))).isEqualTo(33);
        assertThat(walks.costTo(new ObstacleAreaGraph.Place(5, new Vec3(52, 0, 0), 0)))
                .isEqualTo(59);
        assertThat(walks.through(place(3))).containsExactly(door('A'));
        assertThat(walks.through(place(5))).containsExactlyInAnyOrder(door('A'), door('B'));
    }

    @Test
    void theNearestPlaceIsTheCheapestThatCanBeGotTo() {
        WalkCosts walks = walks(".A....", 2, SHUT);

        assertThat(walks.costTo(place(0))).isInfinite();
        assertThat(walks.nearest(List.of(place(0)))).isEmpty();
        assertThat(walks.nearest(List.of(place(0), place(5), place(4)))).contains(place(4));
    }

    @Test
    void aBodyThatIsCaughtByADoorCanOnlyLeaveIt() {
        WalkCosts walks = walks(".AA.", 1, SHUT);

        assertThat(walks.costTo(place(0))).isEqualTo(10);
        assertThat(walks.costTo(place(3))).isInfinite();
    }

    @Test
    void aLongWalkIsPreferredToADrop() {
        assertThat(walks(".....>.", 5, SHUT).nearest(List.of(place(6), place(0))))
                .contains(place(0));
    }

    @Test
    void onlyTheFirstShutDoorToOtherGroundBlocks() {
        ToDoubleFunction<ObstacleShape> penalty = shape -> shape.entity().equals("O") ? 0 : EffectPredictor.NEVER;

        assertThat(walks("Z.O.A.B.", 1, penalty).blockers(penalty)).containsExactly("A");
    }
}
