package dev.iv4xr.engine.navigation.graph;

import static dev.iv4xr.engine.navigation.ScriptedView.BODY;
import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.TextLayouts.fromAbove;
import static dev.iv4xr.engine.navigation.TextLayouts.fromTheSide;
import static dev.iv4xr.engine.navigation.TextLayouts.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.iv4xr.engine.navigation.TextLayouts;
import dev.iv4xr.engine.world.Box;
import dev.iv4xr.engine.world.Cells;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Observation;
import dev.iv4xr.engine.world.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellWalkGraphTest {
    private static final Grid DIAGONAL = new Grid(1, Vec3.ZERO, true, 0, 0, false);
    private static final Grid HILLY = new Grid(1, Vec3.ZERO, false, 2, 3, true);

    private CellWalkGraph graph;

    private void see(Grid grid, Cells cells) {
        graph = new CellWalkGraph(grid, BODY);
        see(cells);
    }

    private boolean see(Cells cells) {
        return graph.absorb(new Observation(0, door("A", 0, 0), true, Map.of(), List.of(), Set.of(), cells));
    }

    private static Vec3 side(double x, double y) {
        return new Vec3(x, y, 0);
    }

    private int node(Vec3 position) {
        return IntStream.range(0, graph.size())
                .filter(node -> graph.position(node).equals(position))
                .findFirst()
                .orElseThrow();
    }

    private List<Vec3> positions(int[] nodes) {
        return IntStream.of(nodes).mapToObj(graph::position).toList();
    }

    private List<Vec3> movesFrom(Vec3 position) {
        return positions(graph.neighbours(node(position)));
    }

    @Test
    void aDiagonalStepCutsNoCorner() {
        Cells cells = fromAbove("""
                ...
                ..#
                #..""");
        see(TextLayouts.FLAT, cells);
        assertThat(movesFrom(at(1, 1))).containsExactlyInAnyOrder(at(1, 0), at(0, 1), at(1, 2));
        see(DIAGONAL, cells);
        assertThat(movesFrom(at(1, 1))).containsExactlyInAnyOrder(at(1, 0), at(0, 1), at(1, 2), at(0, 0));
    }

    @Test
    void aJumpGoesNoHigherThanTheClimbAndNeedsHeadroom() {
        see(HILLY, fromTheSide("""
                ~~.~~~
                .~#~#.
                #~#.~#
                #.##.#""", false));

        assertThat(movesFrom(side(1, 0))).containsExactly(side(0, 2));
        assertThat(movesFrom(side(4, 0))).containsExactly(side(3, 1));
    }

    @Test
    void aDropGoesNoDeeperThanAllowedAndNotThroughABlock() {
        see(HILLY, fromTheSide("""
                ~.~#.~
                ~#~###
                ~#~##.
                .#~###
                ##.###""", false));

        assertThat(movesFrom(side(1, 4))).containsExactly(side(0, 1));
        assertThat(movesFrom(side(4, 4))).isEmpty();
    }

    @Test
    void onlyADropThatCannotBeJumpedBackIsRegretted() {
        see(new Grid(2, Vec3.ZERO, false, 1, 3, false), fromTheSide("~.~\n.#~\n##.", false));
        int top = node(side(2, 4));

        assertThat(graph.penalty(top, node(side(4, 0)))).isEqualTo(20_000);
        assertThat(graph.penalty(top, node(side(0, 2)))).isZero();
        assertThat(graph.penalty(node(side(0, 2)), top)).isZero();
    }

    @Test
    void flightGoesThroughAirInAllDirectionsWhileItLasts() {
        Map<Grid.Cell, Cells.Kind> sky = new HashMap<>();
        IntStream.range(0, 27).forEach(i -> sky.put(new Grid.Cell(i % 3, i / 3 % 3, i / 9), Cells.Kind.AIR));
        Vec3 middle = new Vec3(1, 1, 1);
        see(DIAGONAL, new Cells(sky, true));

        assertThat(movesFrom(middle)).hasSize(18).doesNotHaveDuplicates().allMatch(to -> to.distanceTo(middle) < 1.5);
        assertThat(see(new Cells(Map.of(), true))).isFalse();
        assertThat(see(new Cells(Map.of(), false))).isTrue();
        assertThat(movesFrom(middle)).isEmpty();
    }

    @Test
    void afterEachChangeTheMovesAreThoseOfAWorldSeenAfresh() {
        Random dice = new Random(5);
        Grid grid = new Grid(1, Vec3.ZERO, true, 1, 2, true);
        Map<Grid.Cell, Cells.Kind> kinds = new LinkedHashMap<>();
        IntStream.range(0, 54).forEach(i -> kinds.put(new Grid.Cell(i % 3, i / 9, i / 3 % 3), Cells.Kind.AIR));
        see(grid, new Cells(kinds, false));
        CellWalkGraph kept = graph;
        for (int round = 0; round < 150; round++) {
            Grid.Cell cell = new Grid.Cell(dice.nextInt(3), dice.nextInt(7), dice.nextInt(3));
            Cells.Kind kind = Cells.Kind.values()[dice.nextInt(3)];
            graph = kept;
            assertThat(see(new Cells(Map.of(cell, kind), false))).isEqualTo(kinds.put(cell, kind) != kind);

            see(grid, new Cells(kinds, false));
            assertThat(IntStream.range(0, kinds.size())
                            .filter(n -> !Arrays.equals(kept.neighbours(n), graph.neighbours(n))))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "false, 9, 1, 8, 14",
        "false, 5, 1, 0, 2",
        "true, 9, 1, 8, 10.485",
        "true, 11, 1, 4, 9.657",
        "false, 5, 5, 1, 5"
    })
    void theLeastWayFollowsTheAxesOrDiagonals(boolean diagonal, double x, double y, double z, double length) {
        see(
                new Grid(2, new Vec3(1, -1, -2), diagonal, 0, 0, false),
                new Cells(Map.of(new Grid.Cell(1, 1, 1), Cells.Kind.OPEN), false));
        assertThat(graph.position(0)).isEqualTo(new Vec3(3, 1, 0));
        Vec3 goal = new Vec3(x, y, z);

        assertThat(graph.lowerBoundTo(goal).applyAsDouble(0)).isCloseTo(length, within(0.001));
    }

    @Test
    void aMoveIsAsLongAsTheLineBetweenItsCells() {
        Map<Grid.Cell, Cells.Kind> two =
                Map.of(new Grid.Cell(1, 1, 1), Cells.Kind.OPEN, new Grid.Cell(3, 4, 7), Cells.Kind.OPEN);
        see(Grid.of(2, Vec3.ZERO), new Cells(two, false));

        assertThat(graph.length(0, 1)).isEqualTo(14);
        assertThat(graph.longestMove()).isGreaterThan(2 * Math.sqrt(2));
    }

    @Test
    void feetEnterAtTheirCellAndAtTheOneThatTheyAreOnTheWayTo() {
        see(HILLY, fromTheSide("~~~.\n~~..\n..#.", false));

        assertThat(positions(graph.entries(side(0.3, 0)))).containsExactly(side(0, 0), side(1, 0));
        assertThat(positions(graph.entries(new Vec3(0, 0, 0.2)))).containsExactly(side(0, 0));
        assertThat(positions(graph.entries(side(1.3, 1.2)))).as("in a jump").containsExactly(side(1, 0), side(2, 1));
        assertThat(positions(graph.entries(side(3, 0.3)))).as("on a ladder").contains(side(3, 0), side(3, 1));
        assertThat(positions(graph.entries(side(0, -0.6)))).as("sunk in").startsWith(side(0, 0));
    }

    @Test
    void feetHalfOverAnEdgeEnterBesideItAndFurtherOutNowhere() {
        see(TextLayouts.FLAT, fromAbove(".##."));

        assertThat(positions(graph.entries(at(0.6, 0)))).containsExactly(at(0, 0));
        assertThat(positions(graph.entries(at(1, 0)))).containsExactly(at(0, 0));
        assertThat(graph.entries(at(1.2, 0))).isEmpty();
    }

    @Test
    void heightCountsLooselyOnFootAndExactlyInFlight() {
        see(Grid.of(2, Vec3.ZERO), Cells.NONE);
        assertThat(graph.heightTolerance()).isEqualTo(1.1);
        see(Grid.of(0.5, Vec3.ZERO), Cells.NONE);
        assertThat(graph.heightTolerance()).isEqualTo(0.5);
        see(new Cells(Map.of(), true));
        assertThat(graph.heightTolerance()).isEqualTo(BODY.precision());
    }

    @ParameterizedTest
    @CsvSource({
        "#/., false, false",
        "##/.?, false, true",
        "?/., false, false",
        "?/., true, true",
        "~?/.#, false, true",
        "#?/.#, false, false"
    })
    void groundMayLeadOnWhereAMoveCouldEndInAnUnseenCell(String picture, boolean flying, boolean leadsOn) {
        see(HILLY, fromTheSide(picture.replace('/', '\n'), flying));

        assertThat(graph.isFrontier(node(Vec3.ZERO))).isEqualTo(leadsOn);
        assertThat(graph.isWorthExploring(node(Vec3.ZERO))).isEqualTo(leadsOn);
    }

    @Test
    void aShaftThatHasBegunMayGoOn() {
        see(TextLayouts.FLAT, fromTheSide("?#.\n.#.\n.#?", false));

        assertThat(Stream.of(side(0, 1), side(2, 1), side(0, 0), side(2, 2))
                        .map(this::node)
                        .map(graph::isFrontier))
                .containsExactly(true, true, false, false);
    }

    @Test
    void aChangeShowsOnlyWellWithinSightAndThroughSeenCells() {
        see(TextLayouts.FLAT, fromAbove(".........\n?#.......\n........."));

        assertThat(graph.isInView(node(at(7, 0)), at(0.5, 0))).isTrue();
        assertThat(graph.isInView(node(at(7, 0)), at(0.4, 0))).isFalse();
        assertThat(graph.isInView(node(at(0, 2)), at(0, 0))).isFalse();
        assertThat(graph.isInView(node(at(1, 2)), at(1, 0))).isFalse();
    }

    @Test
    void aWallIsBlockedAtTheChestTooAndIsNotTheThingItself() {
        see(TextLayouts.FLAT, fromTheSide("~#~.~\n.#.#.", false));
        Box point = new Box(at(2, 0), at(2, 0));

        assertThat(graph.hasWall(at(0, 0), at(2, 0), point)).isTrue();
        assertThat(graph.hasWall(at(4, 0), at(2, 0), point)).isFalse();
        assertThat(graph.hasWall(at(0, 0), at(2, 0), point.widened(0.75))).isFalse();
    }

    @Test
    void theBodyMayGoToTheEdgeOfACellOnlyTowardFreeOnes() {
        see(Grid.of(2, Vec3.ZERO), fromAbove("...\n...\n..#"));
        int middle = node(at(2, 2));

        assertThat(graph.nearestAt(middle, new Vec3(-9, 5, -9))).isEqualTo(at(1, 1));
        assertThat(graph.nearestAt(middle, at(9, -9))).isEqualTo(at(3, 1));
        assertThat(graph.nearestAt(middle, at(9, 9))).isEqualTo(at(2.75, 2.75));
        assertThat(graph.nearestAt(node(at(0, 0)), at(0, -9))).isEqualTo(at(0, -0.75));
    }

    @Test
    void inFlightItMayAlsoRiseWithinACell() {
        see(Grid.of(2, Vec3.ZERO), fromTheSide("~\n.", true));

        assertThat(graph.nearestAt(node(Vec3.ZERO), side(0, 9))).isEqualTo(side(0, 1));
        assertThat(graph.nearestAt(node(Vec3.ZERO), side(0, -9))).isEqualTo(Vec3.ZERO);
    }

    @Test
    void onlyWhereCellsChangeIsAnyDoubtedAndNoWallForGood() {
        see(HILLY, fromTheSide("~#\n.#", false));
        assertThat(positions(graph.changeable().stream().toArray())).containsExactlyInAnyOrder(side(0, 0), side(0, 1));
        assertThat(graph.wallAt(at(1.2, 0.1))).isEmpty();

        see(TextLayouts.FLAT, fromTheSide("~#\n.#", false));
        assertThat(graph.changeable().isEmpty()).isTrue();
        assertThat(graph.wallAt(at(1.2, 0.1))).contains(at(1, 0));
        assertThat(graph.wallAt(at(0.2, 0.1))).isEmpty();
    }

    @Test
    void theChartShowsWhereOneCanStand() {
        see(TextLayouts.FLAT, fromTheSide("~#\n.#", false));

        assertThat(graph.toMesh().vertices()).isEqualTo(rectangle(-0.5, -0.5, 0.5, 0.5, 0));
    }

    @Test
    void aLedgeIsReachedThoughThereIsGroundUnderIt() {
        see(
                HILLY,
                new Cells(
                        Map.of(
                                new Grid.Cell(0, 0, 0), Cells.Kind.OPEN,
                                new Grid.Cell(1, 0, 0), Cells.Kind.OPEN,
                                new Grid.Cell(1, 1, 0), Cells.Kind.BLOCKED,
                                new Grid.Cell(1, 2, 0), Cells.Kind.OPEN),
                        false));

        assertThat(movesFrom(side(0, 0))).containsExactlyInAnyOrder(side(1, 0), side(1, 2));
    }

    @Test
    void anUpperStoreyMayLeadOnThoughTheFloorBelowItIsKnown() {
        Map<Grid.Cell, Cells.Kind> kinds = new HashMap<>();
        kinds.put(new Grid.Cell(0, 2, 0), Cells.Kind.OPEN);
        kinds.put(new Grid.Cell(0, 3, 0), Cells.Kind.BLOCKED);
        kinds.put(new Grid.Cell(1, 0, 0), Cells.Kind.OPEN);
        Stream.of(new Grid.Cell(-1, 2, 0), new Grid.Cell(0, 2, 1), new Grid.Cell(0, 2, -1))
                .forEach(wall -> kinds.put(wall, Cells.Kind.BLOCKED));
        see(HILLY, new Cells(kinds, false));
        assertThat(graph.isFrontier(node(side(0, 2)))).isTrue();

        see(new Cells(Map.of(new Grid.Cell(1, 2, 0), Cells.Kind.AIR), false));
        assertThat(graph.isFrontier(node(side(0, 2)))).isFalse();
    }
}
