package dev.iv4xr.engine.navigation;

import static dev.iv4xr.engine.navigation.ScriptedView.at;
import static dev.iv4xr.engine.navigation.ScriptedView.door;
import static dev.iv4xr.engine.navigation.ScriptedView.hazard;
import static dev.iv4xr.engine.navigation.ScriptedView.thing;
import static dev.iv4xr.engine.navigation.TextLayouts.fromAbove;
import static dev.iv4xr.engine.navigation.TextLayouts.graph;
import static dev.iv4xr.engine.navigation.TextLayouts.room;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.iv4xr.engine.navigation.terrain.NavigationTarget;
import dev.iv4xr.engine.world.Grid;
import dev.iv4xr.engine.world.Role;
import dev.iv4xr.engine.world.Vec3;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundSquaresTest {
    private final ScriptedView view = new ScriptedView(at(0, 0));

    private static Grid.Cell[] cells(int... xs) {
        return IntStream.of(xs).mapToObj(x -> new Grid.Cell(x, 0, 0)).toArray(Grid.Cell[]::new);
    }

    private GroundSquares onCells(String picture) {
        return view.on(TextLayouts.FLAT, fromAbove(picture)).squares();
    }

    @Test
    void aRegionEndsAtAShutDoorAndKnowsWhatIsHiddenAndWhatHurts() {
        view.putAt(at(2, 0));
        view.show(hazard("fire", 4, 0), door("D", 6, 0));
        GroundSquares squares = onCells("?.......");

        ReachableRegion region = squares.region(Map.of(
                "past the fire",
                NavigationTarget.point(at(5, 0), 0.1),
                "shut off",
                NavigationTarget.point(at(7, 0), 0.1)));

        assertThat(squares.here()).isEqualTo(new Grid.Cell(2, 0, 0));
        assertThat(region.places().keySet())
                .containsOnly(cells(1, 2, 3, 4, 5))
                .startsWith(cells(2))
                .endsWith(cells(4, 5));
        assertThat(region.places())
                .containsEntry(new Grid.Cell(3, 0, 0), new ReachableRegion.StandingPlace(at(3, 0), 1));
        assertThat(region.hidden()).containsOnly(cells(1));
        assertThat(region.harmful()).containsOnly(cells(4));
        assertThat(region.reachable()).containsOnlyKeys("past the fire");
        assertThat(region.reachable().get("past the fire")).isGreaterThan(20);
        assertThat(region.exits()).isEmpty();
    }

    @Test
    void allThatJoinsTheGroundIsConnectedWhateverStandsInTheWay() {
        view.show(door("D", 2, 0));

        assertThat(onCells("....#.").connected()).containsOnlyKeys(cells(0, 1, 2, 3));
    }

    @Test
    void theNearestWantedSquareIsNeitherHarmfulNorShutOff() {
        view.show(hazard("fire", 2, 0), door("D", 5, 0));
        GroundSquares squares = onCells(".......");

        assertThat(squares.nearest(cell -> cell.x() >= 2)).contains(at(3, 0));
        assertThat(squares.nearest(cell -> cell.x() == 6)).isEmpty();
    }

    @Test
    void landingsThatJoinEachOtherAreOneExit() {
        List<Vec3> nodes = List.of(at(0, 0), at(9, 0), at(6, 3), at(-5, 0), at(0, -8), at(0, 8));
        view.show(hazard("fire", -2, 0), door("D", 0, -4));
        GroundSquares squares = view.on(graph(nodes, 0, 1, 0, 2, 1, 2, 2, 1, 0, 3, 0, 4, 0, 5, 5, 0))
                .squares();

        ReachableRegion region = squares.region(Map.of("at a landing", NavigationTarget.point(at(9, 0), 0.1)));

        assertThat(region.reachable()).isEmpty();
        assertThat(region.exits()).containsExactly(at(-5, 0), at(6, 3));
        assertThat(region.places().values())
                .extracting(ReachableRegion.StandingPlace::point)
                .containsExactly(at(0, 0), at(0, 8));
        assertThat(squares.nearest(cell -> cell.x() > 3)).isEmpty();
    }

    @Test
    void onAMeshTheSquaresAreThoseThatCutIt() {
        view.putAt(at(1, 0.4));
        view.show(thing("crate", at(3.375, 0.375), 0.8, Role.SOLID), thing("ember", at(0.2, 0.375), 0.1, Role.HAZARD));
        GroundSquares squares = view.on(room(5.25, 0.75)).squares();

        ReachableRegion region = squares.region(Map.of("here", NavigationTarget.point(at(1.9, 0.4), 0.1)));

        assertThat(squares.squares().centre(squares.here())).isEqualTo(at(1.125, 0.375));
        assertThat(region.places()).containsOnlyKeys(cells(0, 1, 2, 3));
        assertThat(region.harmful()).containsOnly(cells(0));
        assertThat(region.hidden()).isEmpty();
        assertThat(region.reachable()).containsExactly(entry("here", 0.75));
        assertThat(squares.connected()).hasSize(7);
        assertThat(squares.connected().keySet())
                .filteredOn(squares.connected()::get)
                .containsOnly(cells(4));
    }

    @Test
    void aRegionOnAMeshReachesOneSquareIntoUnseenGround() {
        view.putAt(at(0.375, 0.375));

        assertThat(view.on(room(30, 0.75)).squares().region(Map.of()).hidden()).containsOnly(cells(13));
    }

    @ParameterizedTest
    @CsvSource({"40, 0, 1", "-40, 0, 1", "0, 40, 1", "0, -40, 1", "4.4, 0, 1", "20, 0, 25"})
    void aTargetIsFoundInAnyDirection(double x, double z, double within) {
        GroundSquares squares =
                view.on(graph(List.of(at(0, 0), at(x, z)), 0, 1, 1, 0)).squares();

        assertThat(squares.region(Map.of("it", NavigationTarget.point(at(x, z), within)))
                        .reachable())
                .containsOnlyKeys("it");
    }
}
